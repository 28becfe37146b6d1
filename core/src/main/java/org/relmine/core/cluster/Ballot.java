package org.relmine.core.cluster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.relmine.avro.FactKey;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Settlement;
import org.relmine.avro.Vote;
import org.relmine.core.pattern.Phrasings;

/**
 * Decides what the vague facts about one entity pair ("X is at Y") mean, from its precise ones ("X
 * plays for Y"). Memory: one entry per fact about the pair.
 */
public final class Ballot {
  /** Sums are in fixed point, so that the order of the votes cannot change them. */
  private static final double UNIT = 1e6;

  /** A fact that implies the vague one needs this share of its support, or may be a stray error. */
  private static final double SHARE_IF_IMPLYING = 0.1;

  /** Any other must be stated firmly at least twice, and more often than the vague one. */
  private static final double SUPPORT_OTHERWISE = 1.5 * UNIT;

  private static final class Tally {
    final Set<Integer> implies = new HashSet<>();
    long support;
    long relationSize;
    boolean vague;

    /** Of two facts, the one in the smaller relation says more. */
    double merit() {
      return support / Math.sqrt((double) relationSize);
    }
  }

  private final Map<FactKey, Tally> facts = new TreeMap<>();

  public static Vote vote(RelationIndex.Statement statement, RelationPattern leader) {
    return new Vote(
        statement.fact(),
        statement.confidence(),
        leader.getCount(),
        Phrasings.isVague(leader.getCue()),
        Stream.concat(leader.getImplies().stream(), statement.member().getImplies().stream())
            .distinct()
            .toList());
  }

  /** Copies what it keeps, so the caller may reuse the record. */
  public void add(Vote vote) {
    FactKey fact = vote.getFact();
    Tally tally =
        facts.computeIfAbsent(
            new FactKey(fact.getRelation(), fact.getX(), fact.getY()), unused -> new Tally());
    tally.support += Math.round(UNIT * vote.getConfidence());
    tally.relationSize = vote.getRelationSize();
    tally.vague = vote.getVague();
    tally.implies.addAll(vote.getImplies());
  }

  public List<Settlement> results() {
    List<Settlement> settlements = new ArrayList<>();
    facts.forEach(
        (vague, tally) -> {
          if (tally.vague) {
            best(fact ->
                    implies(fact, vague)
                        && fact.getValue().support
                            >= Math.max(UNIT / 2, SHARE_IF_IMPLYING * tally.support))
                .or(
                    () ->
                        best(
                            fact ->
                                fact.getValue().support
                                    >= Math.max(SUPPORT_OTHERWISE, (double) tally.support)))
                .ifPresent(precise -> settlements.add(new Settlement(vague, precise)));
          }
        });
    return settlements;
  }

  private static boolean implies(Map.Entry<FactKey, Tally> fact, FactKey vague) {
    return fact.getValue()
        .implies
        .contains(
            fact.getKey().getX() == vague.getX() ? vague.getRelation() : -vague.getRelation());
  }

  private Optional<FactKey> best(Predicate<Map.Entry<FactKey, Tally>> eligible) {
    return facts.entrySet().stream()
        .filter(fact -> !fact.getValue().vague && eligible.test(fact))
        .max(Comparator.comparingDouble(fact -> fact.getValue().merit()))
        .map(Map.Entry::getKey);
  }
}
