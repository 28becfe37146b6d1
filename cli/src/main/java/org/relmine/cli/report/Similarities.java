package org.relmine.cli.report;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.relmine.api.Relation;
import org.relmine.avro.Neighbour;
import org.relmine.avro.RelationPattern;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.vector.Features;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/**
 * What one pass over the neighbours tells of relations and of scores. Memory: linear in patterns.
 */
final class Similarities {
  /** Only this many of the largest relations are linked. */
  private static final int LINKED = 1000;

  private static final int LINKS_EACH = 20;

  /** Below this, links mostly come from a single shared pair. */
  private static final double WEAKEST = 0.02;

  private final Map<Integer, RelationPattern> byPattern = new HashMap<>();
  private final Map<Integer, Long> leadingCounts = new HashMap<>();
  private final Map<Integer, Map<Integer, Double>> strengths = new TreeMap<>();
  private final Set<Integer> leaders = new HashSet<>();
  private final Histogram nearest = new Histogram(0.02, 0.1);

  Similarities(Result result, List<Relation> largestFirst) throws IOException {
    largestFirst.stream()
        .limit(LINKED)
        .forEach(relation -> strengths.put(relation.relation(), new TreeMap<>()));
    result.forEach(
        RelationsStage.RELATIONS,
        member -> {
          byPattern.put(member.getPattern(), member);
          if (leadingCounts.putIfAbsent(member.getRelation(), member.getCount()) == null) {
            leaders.add(member.getPattern());
          }
        });
    result.forEach(
        JoinStage.NEIGHBOURS,
        row -> {
          RelationPattern member = byPattern.get(row.getPattern());
          if (member != null) {
            link(member, row.getNeighbours());
            tally(member, row.getNeighbours());
          }
        });
  }

  /** Two relations are as close as their closest wordings, of which a rare one counts for less. */
  private void link(RelationPattern member, List<Neighbour> neighbours) {
    Map<Integer, Double> own = strengths.get(member.getRelation());
    if (own == null) {
      return;
    }
    for (Neighbour edge : neighbours) {
      RelationPattern other = byPattern.get(edge.getOther());
      if (other == null || other.getRelation() == member.getRelation()) {
        continue;
      }
      Map<Integer, Double> others = strengths.get(other.getRelation());
      double strength = edge.getCosine() * Math.sqrt(share(member) * share(other));
      if (others != null && strength >= WEAKEST) {
        own.merge(other.getRelation(), strength, Math::max);
        others.merge(member.getRelation(), strength, Math::max);
      }
    }
  }

  private double share(RelationPattern member) {
    return (double) member.getCount() / leadingCounts.getOrDefault(member.getRelation(), 1L);
  }

  /** The score that decides is that of the nearest more frequent leader with another main word. */
  private void tally(RelationPattern member, List<Neighbour> neighbours) {
    for (Neighbour edge : neighbours) {
      RelationPattern other = byPattern.get(edge.getOther());
      if (other != null
          && edge.getOther() < member.getPattern()
          && leaders.contains(edge.getOther())
          && !sameMainWord(member, other)) {
        boolean turned = member.getInverse() ^ edge.getInverse() ^ other.getInverse();
        nearest.add(edge.getScore());
        nearest.offer(
            edge.getScore(),
            member.getCount(),
            () -> Wordings.ordered(member.getWording(), turned) + " ~ " + other.getWording());
        return;
      }
    }
  }

  private static boolean sameMainWord(RelationPattern one, RelationPattern other) {
    return !one.getCue().isEmpty()
        && !other.getCue().isEmpty()
        && Features.marginalOf(Features.ofCue(one.getCue()), true)
            == Features.marginalOf(Features.ofCue(other.getCue()), true);
  }

  Histogram nearestLeaders() {
    return nearest;
  }

  /**
   * For each linked relation's id: the nearest others, each as its id and a strength in percent.
   */
  Map<Integer, List<List<Long>>> links() {
    Map<Integer, List<List<Long>>> links = new TreeMap<>();
    strengths.forEach(
        (relation, others) ->
            links.put(
                relation,
                others.entrySet().stream()
                    .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                    .limit(LINKS_EACH)
                    .map(
                        other -> List.of((long) other.getKey(), Math.round(100 * other.getValue())))
                    .toList()));
    return links;
  }
}
