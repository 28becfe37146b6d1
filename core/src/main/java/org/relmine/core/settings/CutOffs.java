package org.relmine.core.settings;

/** Frequency cut-offs that follow the corpus, and reach the paper's values at the paper's size. */
public final class CutOffs {
  /** Two sparse rows share few features even if they mean the same. */
  public static final double SPARSE_JOIN = 0.03;

  public static final double SPARSE_RELATIONS = 0.1;

  private static final double PAPER_SENTENCES = 6.3e9;

  private static final long LARGE_CORPUS = 100_000;

  private CutOffs() {}

  public static int entities(long sentences) {
    return scaled(1000, sentences, 1, 1);
  }

  /** A pair that is seen once cannot link two patterns. */
  public static int pairs(long sentences) {
    return scaled(5001, sentences, 1, 2);
  }

  /** Grows more slowly than the corpus: a pattern's vector needs support at any size. */
  public static int patterns(long sentences) {
    return scaled(1500, sentences, 2.0 / 3, 1);
  }

  /** A small corpus cannot spare the pairs that its documents repeat. */
  public static boolean oneVotePerDocument(long sentences) {
    return sentences >= LARGE_CORPUS;
  }

  /**
   * A large corpus can spare its doubtful mentions, which blur the vectors and seldom make a fact.
   */
  public static double mentionConfidence(long sentences) {
    return sentences >= LARGE_CORPUS ? 0.45 : 0.12;
  }

  /** In a small corpus, a few pairs are all that any pattern has. */
  public static double shrinkage(long mentions) {
    return (double) Math.min(200, mentions / 2500);
  }

  public static double join(long patterns) {
    return similarity(patterns, 0.07, 0.4);
  }

  public static double relations(long patterns) {
    // Among a few patterns, hardly any cosine is chance.
    return patterns < 2000
        ? along(patterns, 200, 2000, 0.12, 0.25)
        : similarity(patterns, 0.25, 0.5);
  }

  /** The vectors of a small corpus lose little, and leave nothing for the overlaps to find. */
  public static double overlap(long sentences, long patterns) {
    return sentences >= LARGE_CORPUS ? similarity(patterns, 0.09, 0.3) : 1;
  }

  /** With word vectors: four fifths of the way from the join's threshold to 1. */
  public static double wordRelations(double joinThreshold) {
    return Math.round(800 + 200 * joinThreshold) / 1000.0;
  }

  /**
   * A similarity threshold. Cosines of true rewordings rise as the matrix fills up, so it moves
   * from the first value, up to 20,000 patterns, to the second at the paper's 700,000.
   */
  private static double similarity(long patterns, double whenSparse, double atPaperScale) {
    return along(patterns, 20_000, 700_000, whenSparse, atPaperScale);
  }

  /** Moves from one value to the other with the logarithm of the count, in hundredths. */
  private static double along(long count, double low, double high, double atLow, double atHigh) {
    double way = Math.log(Math.max((double) count, low) / low) / Math.log(high / low);
    return Math.round(100 * (atLow + Math.min(way, 1) * (atHigh - atLow))) / 100.0;
  }

  private static int scaled(int inPaper, long sentences, double exponent, int least) {
    return (int)
        Math.max(least, Math.round(inPaper * Math.pow(sentences / PAPER_SENTENCES, exponent)));
  }
}
