package org.relmine.core.cluster;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.avro.RelationPattern;
import org.relmine.core.pattern.Phrasings;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.vector.Features;

/**
 * Groups patterns around leaders. Taken from the most frequent down, a pattern follows an earlier
 * one with the same main cue, or else joins the leader among whose neighbours it scores highest, or
 * else leads a new relation.
 *
 * <p>Guarantee: only leaders attract by similarity, so relations cannot chain. Memory: two entries
 * per pattern; the edges stream through.
 */
public final class LeaderClustering {
  private record Seat(
      int relation, String name, boolean vague, boolean inverse, float fit, float score) {
    Seat swapped() {
      return new Seat(relation, name, vague, !inverse, fit, score);
    }
  }

  private static final double MENTIONS_FOR_HALF = 50;

  private final double threshold;
  private final boolean byCue;
  private final Int2ObjectMap<Seat> offers = new Int2ObjectOpenHashMap<>();
  private final Long2ObjectMap<Seat> seatsByCue = new Long2ObjectOpenHashMap<>();
  private final Int2ObjectMap<Seat> vagueSeats = new Int2ObjectOpenHashMap<>();
  private long mostMentions;
  private int relations;
  private int rewordings;

  public LeaderClustering(double threshold, boolean byCue) {
    this.threshold = threshold;
    this.byCue = byCue;
  }

  /** Places a pattern. Patterns must come in the order of their ids. */
  public RelationPattern place(Pattern pattern, List<Neighbour> neighbours) {
    Phrasing phrasing = pattern.getPhrasing();
    long cue = Features.ofCue(phrasing.getCues().get(0));
    mostMentions = Math.max(mostMentions, pattern.getCount());
    Seat offered = offers.remove(pattern.getId());
    if (offered != null && offered.score() < scoreNeeded(pattern)) {
      offered = null;
    }
    Seat seat = seatsByCue.getOrDefault(cue, offered);
    if (seat == null) {
      seat =
          new Seat(
              ++relations,
              phrasing.getWording(),
              Phrasings.isVague(phrasing.getCues().get(0)),
              false,
              1,
              1);
      offerSeats(seat, pattern.getId(), neighbours);
    } else {
      rewordings++;
    }
    if (byCue) {
      seatsByCue.putIfAbsent(cue, seat);
      seatsByCue.putIfAbsent(Features.mirror(cue), seat.swapped());
    }
    if (byCue && seat.vague()) {
      vagueSeats.put(pattern.getId(), seat);
    }
    return new RelationPattern(
        seat.relation(),
        seat.name(),
        pattern.getId(),
        phrasing.getKey(),
        Wordings.ordered(phrasing.getWording(), seat.inverse()),
        pattern.getCount(),
        seat.inverse(),
        seat.fit(),
        byCue ? phrasing.getCues().get(0) : "",
        seat.vague() ? List.of() : vagueAmong(neighbours, seat));
  }

  private List<Integer> vagueAmong(List<Neighbour> neighbours, Seat own) {
    Set<Integer> signed = new TreeSet<>();
    for (Neighbour edge : neighbours) {
      Seat vague = vagueSeats.get(edge.getOther());
      if (vague != null) {
        signed.add(
            own.inverse() ^ edge.getInverse() ^ vague.inverse()
                ? -vague.relation()
                : vague.relation());
      }
    }
    return List.copyOf(signed);
  }

  public int relations() {
    return relations;
  }

  public int rewordings() {
    return rewordings;
  }

  /**
   * Up to halfway from the threshold to 1 for the most frequent patterns. Their scores are not held
   * down by chance, so "died in" comes close to "was born in", and a wrong merge spoils many facts.
   */
  private double scoreNeeded(Pattern pattern) {
    double mentions = (double) pattern.getCount();
    double prominence =
        Math.sqrt(mentions / mostMentions) * mentions / (mentions + MENTIONS_FOR_HALF);
    return threshold + (1 - threshold) * prominence / 2;
  }

  private void offerSeats(Seat leader, int leaderId, List<Neighbour> neighbours) {
    for (Neighbour edge : neighbours) {
      Seat best = offers.get(edge.getOther());
      if (edge.getOther() > leaderId && (best == null || edge.getScore() > best.score())) {
        offers.put(
            edge.getOther(),
            new Seat(
                leader.relation(),
                leader.name(),
                leader.vague(),
                edge.getInverse(),
                edge.getCosine(),
                edge.getScore()));
      }
    }
  }
}
