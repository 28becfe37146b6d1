package org.relmine.core.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.relmine.avro.Overlap;
import org.relmine.avro.Sighting;

/**
 * What one entity pair says about the relations that it stands in. Two documents that state it in
 * two relations suggest that those are one; a single document that does so suggests that they are
 * not, since a text seldom repeats itself. Memory: {@value #DOCUMENTS} numbers per relation of the
 * pair.
 */
public final class PairOverlaps {
  /** Weights are in fixed point, so that the order of the sums cannot change them. */
  static final double UNIT = 1e6;

  private static final int DOCUMENTS = 8;

  /** A pair in more relations than this, such as two great powers, tells nothing about any. */
  private static final int MOST_RELATIONS = 40;

  private final NavigableMap<Integer, NavigableSet<Long>> documents = new TreeMap<>();

  private final Set<Integer> roles = new HashSet<>();

  public void add(Sighting sighting) {
    if (sighting.getRole()) {
      roles.add(sighting.getRelation());
    }
    NavigableSet<Long> seen =
        documents.computeIfAbsent(sighting.getRelation(), unused -> new TreeSet<>());
    seen.add(sighting.getDocument());
    if (seen.size() > DOCUMENTS) {
      seen.pollLast();
    }
  }

  public List<Overlap> overlaps() {
    List<Overlap> overlaps = new ArrayList<>();
    if (documents.size() > MOST_RELATIONS) {
      return overlaps;
    }
    long weight = Math.round(UNIT / Math.sqrt(Math.max(1, documents.size() - 1)));
    boolean recurs = documents.values().stream().flatMap(Set::stream).distinct().count() > 1;
    documents.forEach(
        (later, its) -> {
          if (recurs) {
            overlaps.add(new Overlap(Math.abs(later), 0, weight, 0L));
          }
          documents.forEach(
              (earlier, others) -> {
                // A town is no city and a sister no brother, though their pairs overlap.
                if (Math.abs(earlier) < Math.abs(later)
                    && !(roles.contains(earlier) && roles.contains(later))) {
                  boolean apart = its.size() > 1 || !its.equals(others);
                  overlaps.add(
                      new Overlap(
                          Math.abs(later),
                          Integer.signum(later) * earlier,
                          apart ? weight : 0L,
                          Collections.disjoint(its, others) ? 0L : weight));
                }
              });
        });
    return overlaps;
  }
}
