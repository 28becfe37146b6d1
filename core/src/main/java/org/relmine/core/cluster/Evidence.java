package org.relmine.core.cluster;

import java.util.Comparator;
import java.util.List;
import org.relmine.avro.Argument;
import org.relmine.avro.Fact;
import org.relmine.avro.Mention;
import org.relmine.avro.SentenceMentions;

/** How sentences add up to a fact's confidence. */
public final class Evidence {
  /** The surest mention first, then the shortest sentence, which is the easiest to check. */
  public static final Comparator<Fact> BEST_FIRST =
      Comparator.comparing(Fact::getConfidence, Comparator.reverseOrder())
          .thenComparingInt(fact -> fact.getSentence().length())
          .thenComparing(Fact::getSentence);

  /** Sums are in fixed point, so that the order of the sentences cannot change them. */
  private static final double UNIT = 1e6;

  private long surprise;
  private float best;

  /** The sentence, after the one that says what its pronoun stands for. */
  public static String text(SentenceMentions sentence) {
    return sentence.getContext().isEmpty()
        ? sentence.getSentence()
        : sentence.getContext() + " … " + sentence.getSentence();
  }

  /** The start and end of a fact's X in that text, then those of its Y. */
  public static List<Integer> spans(SentenceMentions sentence, Mention mention, boolean inverse) {
    int shift = text(sentence).length() - sentence.getSentence().length();
    Argument x = inverse ? mention.getY() : mention.getX();
    Argument y = inverse ? mention.getX() : mention.getY();
    return List.of(
        shift + x.getStart(), shift + x.getEnd(), shift + y.getStart(), shift + y.getEnd());
  }

  public void add(float confidence) {
    best = Math.max(best, confidence);
    surprise += surpriseOf((double) confidence * confidence);
  }

  /**
   * One minus the chance that every sentence misleads. Doubtful sentences tend to mislead alike, so
   * all but the best count with their confidence squared.
   */
  public float confidence() {
    long ofOthers = surprise - surpriseOf((double) best * best);
    return (float) (1 - (1 - best) * StrictMath.exp(-ofOthers / UNIT));
  }

  private static long surpriseOf(double chance) {
    return Math.round(-UNIT * StrictMath.log1p(-chance));
  }
}
