package org.relmine.core.curate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.relmine.avro.CurationRule;
import org.relmine.avro.CurationVerb;
import org.relmine.avro.RelationPattern;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.cluster.RelationMerger;
import org.relmine.core.pattern.PatternIndex;
import org.relmine.core.pattern.Wordings;

/**
 * Merges, names and hides relations, in that order whatever the order of the lines. A relation that
 * a rule merges or names takes the argument order of the rule's first wording, so that X and Y stay
 * put when another wording comes to lead it. Memory: linear in the patterns.
 */
public final class Curator {
  /** A relation, and whether a typed wording's X is that relation's Y. */
  private record Target(int relation, boolean inverse) {}

  private final List<RelationPattern> members;
  private final Map<Integer, RelationPattern> byPattern = new HashMap<>();
  private final Function<String, Optional<PatternIndex.Match>> patterns;

  /** The members are changed in place. A hidden one gets {@link RelationIndex#HIDDEN}. */
  public Curator(
      List<RelationPattern> members, Function<String, Optional<PatternIndex.Match>> patterns) {
    this.members = members;
    this.patterns = patterns;
    members.forEach(member -> byPattern.put(member.getPattern(), member));
  }

  /**
   * Notes in each rule which of its wordings the result lacks. The rest of the rule still holds.
   */
  public void apply(List<CurationRule> rules) {
    for (CurationRule rule :
        rules.stream().sorted(Comparator.comparing(CurationRule::getVerb)).toList()) {
      List<String> wordings = CurationFile.wordings(rule);
      rule.setUnknown(wordings.stream().filter(wording -> find(wording).isEmpty()).toList());
      List<String> known =
          wordings.stream().filter(wording -> !rule.getUnknown().contains(wording)).toList();
      if (known.isEmpty()) {
        continue;
      }
      Target first = find(known.get(0)).orElseThrow();
      if (rule.getVerb() == CurationVerb.HIDE) {
        move(new Target(first.relation(), false), RelationIndex.HIDDEN);
        continue;
      }
      move(first, first.relation());
      String name =
          rule.getVerb() == CurationVerb.NAME
              ? rule.getArguments().get(1)
              : of(first.relation()).get(0).getName();
      for (String other : known.subList(1, known.size())) {
        find(other)
            .filter(target -> target.relation() != first.relation())
            .ifPresent(target -> move(target, first.relation()));
      }
      of(first.relation()).forEach(member -> member.setName(name));
    }
  }

  private Optional<Target> find(String wording) {
    return patterns
        .apply(wording)
        .flatMap(
            match ->
                Optional.ofNullable(byPattern.get(match.pattern().getId()))
                    .map(
                        member ->
                            new Target(
                                member.getRelation(), member.getInverse() != match.inverse())));
  }

  private List<RelationPattern> of(int relation) {
    return members.stream().filter(member -> member.getRelation() == relation).toList();
  }

  /** Gives a relation's members another id, and exchanges their X and Y if it is inverse. */
  private void move(Target from, int to) {
    int sign = from.inverse() ? -1 : 1;
    for (RelationPattern member : members) {
      if (member.getRelation() == from.relation()) {
        RelationMerger.move(member, to, from.inverse());
        member.setName(Wordings.ordered(member.getName(), from.inverse()));
      }
      member.setImplies(
          member.getImplies().stream()
              .map(
                  vague ->
                      Math.abs(vague) == from.relation()
                          ? Integer.signum(vague) * sign * to
                          : vague)
              .filter(
                  vague -> vague != RelationIndex.HIDDEN && Math.abs(vague) != member.getRelation())
              .toList());
    }
  }
}
