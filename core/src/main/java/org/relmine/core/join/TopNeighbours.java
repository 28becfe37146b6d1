package org.relmine.core.join;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;

/**
 * The best neighbours of one pattern, by falling score and then by id, in whatever order they are
 * offered. Memory: one record for each that is kept.
 */
public final class TopNeighbours {
  private static final Comparator<Neighbour> BEST_FIRST =
      (one, other) ->
          one.getScore() == other.getScore()
              ? Integer.compare(one.getOther(), other.getOther())
              : Float.compare(other.getScore(), one.getScore());

  private final int limit;
  private final PriorityQueue<Neighbour> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());

  public TopNeighbours(int limit) {
    this.limit = limit;
  }

  /** Copies what it keeps, so the caller may reuse the record. */
  public void offer(Neighbour neighbour) {
    if (worstFirst.size() == limit) {
      if (BEST_FIRST.compare(neighbour, worstFirst.element()) > 0) {
        return;
      }
      worstFirst.remove();
    }
    worstFirst.add(
        new Neighbour(
            neighbour.getOther(),
            neighbour.getInverse(),
            neighbour.getCosine(),
            neighbour.getScore()));
  }

  public Neighbours of(int pattern) {
    List<Neighbour> kept = new ArrayList<>(worstFirst);
    kept.sort(BEST_FIRST);
    return new Neighbours(pattern, kept);
  }
}
