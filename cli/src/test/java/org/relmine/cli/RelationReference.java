package org.relmine.cli;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.relmine.avro.FactKey;
import org.relmine.avro.Mention;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.vector.Features;

/** Relations and their facts by brute force: each pattern looks back over all earlier ones. */
final class RelationReference {
  final List<RelationPattern> members = new ArrayList<>();
  private final List<RelationPattern> leaders = new ArrayList<>();

  RelationReference(
      List<Pattern> patterns, List<Neighbours> graph, double threshold, boolean byCue) {
    long most =
        patterns.stream()
            .filter(p -> !p.getPhrasing().getUnasserted())
            .mapToLong(Pattern::getCount)
            .max()
            .orElseThrow();
    for (Pattern pattern : patterns) {
      if (pattern.getPhrasing().getUnasserted()) {
        continue;
      }
      Optional<RelationPattern> sameCue =
          members.stream()
              .filter(m -> byCue && cue(patterns.get(m.getPattern())) / 2 == cue(pattern) / 2)
              .findFirst();
      var closest =
          leaders.stream()
              .flatMap(
                  leader ->
                      graph.stream()
                          .filter(row -> row.getPattern() == leader.getPattern())
                          .flatMap(row -> row.getNeighbours().stream())
                          .map(edge -> Map.entry(leader, edge)))
              .filter(
                  offer ->
                      offer.getValue().getOther() == pattern.getId()
                          && offer.getValue().getScore()
                              >= threshold
                                  + (1 - threshold)
                                      * Math.pow(pattern.getCount(), 2)
                                      / (2.0 * most * (pattern.getCount() + 200)))
              .max(Comparator.comparing(offer -> offer.getValue().getScore()));
      if (sameCue.isPresent()) {
        RelationPattern like = sameCue.get();
        add(
            pattern,
            like.getRelation(),
            like.getName(),
            like.getInverse() ^ cue(patterns.get(like.getPattern())) != cue(pattern),
            like.getFit());
      } else if (closest.isPresent()) {
        RelationPattern leader = closest.get().getKey();
        Neighbour edge = closest.get().getValue();
        add(pattern, leader.getRelation(), leader.getName(), edge.getInverse(), edge.getCosine());
      } else {
        add(pattern, leaders.size() + 1, pattern.getPhrasing().getWording(), false, 1);
        leaders.add(Iterables.getLast(members));
      }
    }
  }

  /** For each fact, what each sentence that states it is worth. */
  Map<FactKey, Map<String, Double>> evidence(Collection<SentenceMentions> sentences) {
    Map<FactKey, Map<String, Double>> evidence = new HashMap<>();
    for (RelationPattern member : members) {
      for (SentenceMentions sentence : sentences) {
        for (Mention mention : sentence.getMentions()) {
          int x = mention.getX().getEntity();
          int y = mention.getY().getEntity();
          if (mention.getPhrasing().getKey().equals(member.getKey())) {
            evidence
                .computeIfAbsent(
                    new FactKey(
                        member.getRelation(),
                        member.getInverse() ? y : x,
                        member.getInverse() ? x : y),
                    unused -> new HashMap<>())
                .merge(sentence.getSentence(), 0.4 * (1 + Math.min(1, member.getFit())), Math::max);
          }
        }
      }
    }
    return evidence;
  }

  private void add(Pattern pattern, int relation, String name, boolean inverse, float fit) {
    Phrasing phrasing = pattern.getPhrasing();
    members.add(
        new RelationPattern(
            relation,
            name,
            pattern.getId(),
            phrasing.getKey(),
            Wordings.ordered(phrasing.getWording(), inverse),
            pattern.getCount(),
            inverse,
            fit));
  }

  private static long cue(Pattern pattern) {
    return Features.ofCue(pattern.getPhrasing().getCues().get(0));
  }
}
