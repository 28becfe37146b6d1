package org.relmine.cli;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.relmine.avro.FactKey;
import org.relmine.avro.Mention;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.SentenceMentions;
import org.relmine.avro.Settlement;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.vector.Features;

/** Relations and their facts by brute force: each pattern looks back over all earlier ones. */
final class RelationReference {
  final List<RelationPattern> members = new ArrayList<>();
  private final List<RelationPattern> leaders = new ArrayList<>();

  private final boolean byCue;

  RelationReference(
      List<Pattern> patterns, List<Neighbours> graph, double threshold, boolean byCue) {
    this.byCue = byCue;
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
                                      * Math.pow(pattern.getCount(), 1.5)
                                      / (2 * Math.sqrt(most) * (pattern.getCount() + 50)))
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

  /** For each fact, what each sentence that states it is worth. Settlements are taken as given. */
  Map<FactKey, Map<String, Double>> evidence(
      Collection<SentenceMentions> sentences, List<Settlement> settlements) {
    Map<FactKey, Map<String, Double>> evidence = new HashMap<>();
    for (SentenceMentions sentence : sentences) {
      for (Mention mention : sentence.getMentions()) {
        memberOf(mention.getPhrasing())
            .ifPresent(
                member -> {
                  int x = mention.getX().getEntity();
                  int y = mention.getY().getEntity();
                  FactKey stated =
                      member.getValue()
                          ? new FactKey(member.getKey().getRelation(), y, x)
                          : new FactKey(member.getKey().getRelation(), x, y);
                  Optional<FactKey> precise =
                      settlements.stream()
                          .filter(s -> s.getVague().equals(stated))
                          .map(Settlement::getPrecise)
                          .findAny();
                  double worth =
                      mention.getConfidence()
                          * (7 + Math.min(1, member.getKey().getFit()))
                          / (precise.isPresent() ? 16 : 8);
                  String text =
                      (sentence.getContext().isEmpty() ? "" : sentence.getContext() + " … ")
                          + sentence.getSentence();
                  evidence
                      .computeIfAbsent(precise.orElse(stated), unused -> new HashMap<>())
                      .merge(text, worth, Math::max);
                });
      }
    }
    return evidence;
  }

  static double confidence(Collection<Double> sentences) {
    List<Double> falling = sentences.stream().sorted(Comparator.reverseOrder()).toList();
    return 1
        - falling.stream().skip(1).reduce(1 - falling.get(0), (doubt, p) -> doubt * (1 - p * p));
  }

  /** The member with the phrasing's key or else its cue, and whether the phrasing is inverse. */
  private Optional<Map.Entry<RelationPattern, Boolean>> memberOf(Phrasing phrasing) {
    Stream<Map.Entry<RelationPattern, Boolean>> found =
        members.stream()
            .filter(m -> m.getKey().equals(phrasing.getKey()))
            .map(m -> Map.entry(m, m.getInverse()));
    for (String cue : phrasing.getCues()) {
      for (int mirror : List.of(0, 1)) {
        found =
            Stream.concat(
                found,
                members.stream()
                    .filter(
                        m -> byCue && Features.ofCue(m.getCue()) == (Features.ofCue(cue) ^ mirror))
                    .map(m -> Map.entry(m, m.getInverse() ^ mirror == 1)));
      }
    }
    return found.findFirst();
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
            fit,
            byCue ? phrasing.getCues().get(0) : "",
            List.of()));
  }

  private static long cue(Pattern pattern) {
    return Features.ofCue(pattern.getPhrasing().getCues().get(0));
  }
}
