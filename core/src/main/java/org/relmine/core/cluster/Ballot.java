package org.relmine.core.cluster;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.relmine.avro.FactKey;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Settlement;
import org.relmine.avro.Vote;
import org.relmine.core.pattern.Phrasings;

/**
 * Decides what a vague fact ("X is in Y") means, from the precise facts about the same two entities
 * that imply it ("X plays for Y"). Memory: one entry per such fact.
 */
public final class Ballot {
  /** A precise fact needs this share of the vague one's support, or it may be a stray error. */
  private static final double LEAST_SHARE = 0.1;

  /** Sums are in fixed point, so that the order of the votes cannot change them. */
  private static final double UNIT = 1e6;

  private record Tally(long support, long relationSize) {
    /** Of two facts, the one in the smaller relation says more. */
    double merit() {
      return support / Math.sqrt((double) relationSize);
    }
  }

  private final FactKey vague;
  private final Map<FactKey, Tally> precise = new TreeMap<>();
  private long vagueSupport;

  public Ballot(FactKey vague) {
    this.vague = vague;
  }

  /** The vague facts that a statement has a vote on: its own, or those that it implies. */
  public static List<FactKey> openTo(RelationIndex.Statement statement, RelationPattern leader) {
    FactKey fact = statement.fact();
    if (Phrasings.isVague(leader.getCue())) {
      return List.of(fact);
    }
    return Stream.concat(leader.getImplies().stream(), statement.member().getImplies().stream())
        .distinct()
        .map(
            wider ->
                wider > 0
                    ? new FactKey(wider, fact.getX(), fact.getY())
                    : new FactKey(-wider, fact.getY(), fact.getX()))
        .toList();
  }

  /** Copies what it keeps, so the caller may reuse the record. */
  public void add(Vote vote) {
    long support = Math.round(UNIT * vote.getConfidence());
    if (vote.getFact().equals(vague)) {
      vagueSupport += support;
    } else {
      precise.merge(
          FactKey.newBuilder(vote.getFact()).build(),
          new Tally(support, vote.getRelationSize()),
          (a, b) -> new Tally(a.support + b.support, a.relationSize));
    }
  }

  public Optional<Settlement> result() {
    return precise.entrySet().stream()
        .filter(
            fact ->
                vagueSupport > 0
                    && fact.getValue().support >= Math.max(UNIT / 2, LEAST_SHARE * vagueSupport))
        .max(Comparator.comparingDouble(fact -> fact.getValue().merit()))
        .map(fact -> new Settlement(vague, fact.getKey()));
  }
}
