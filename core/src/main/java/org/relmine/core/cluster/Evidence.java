package org.relmine.core.cluster;

import java.util.Comparator;
import org.relmine.avro.Fact;

/** How sentences add up to a fact's confidence. */
public final class Evidence {
  /** The closest wording first, then the shortest sentence, which is the easiest to check. */
  public static final Comparator<Fact> BEST_FIRST =
      Comparator.comparing(Fact::getConfidence, Comparator.reverseOrder())
          .thenComparingInt(fact -> fact.getSentence().length())
          .thenComparing(Fact::getSentence);

  /** What one sentence in the relation's leading wording is worth: any parse can be wrong. */
  private static final float ONE_SENTENCE = 0.8f;

  /** Sums are in fixed point, so that the order of the sentences cannot change them. */
  private static final double UNIT = 1e6;

  private long surprise;

  public static float ofSentence(float fit) {
    return ONE_SENTENCE * (1 + Math.min(1, fit)) / 2;
  }

  public void add(float confidence) {
    surprise += Math.round(-UNIT * StrictMath.log1p(-confidence));
  }

  /** One minus the chance that every sentence misleads, if they do so independently. */
  public float confidence() {
    return (float) -StrictMath.expm1(-surprise / UNIT);
  }
}
