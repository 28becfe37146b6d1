package org.relmine.core.settings;

import static org.relmine.core.settings.Setting.AUTO;

/** Settings of the join stage. */
public final class JoinSettings {
  /** What stands for a pattern. */
  public enum VectorKind {
    SVD,
    SPARSE,
    WORDS
  }

  public static final Setting<VectorKind> VECTORS =
      Setting.choice(
          "join.vectors",
          VectorKind.SVD,
          "Compare the rows after an SVD, as they are, or as sums of word vectors.");

  public static final Setting<Double> THRESHOLD =
      Setting.number("join.threshold", -1, 1, AUTO, "The lowest cosine of two similar patterns.")
          .inPaper("0.5");

  public static final Setting<Integer> TOP =
      Setting.integer("join.top", 1, Integer.MAX_VALUE, "50", "Most neighbours kept per pattern.");

  public static final Setting<Double> RECALL =
      Setting.number(
              "join.recall",
              0.5,
              1,
              "0.999",
              "The share of similar pairs that must be found; 1 scores every pair.")
          .inPaper("1");

  public static final Setting<Integer> BLOCK_SIZE =
      Setting.integer(
          "join.block-size",
          1,
          Integer.MAX_VALUE,
          AUTO,
          "Most patterns per block. A task holds two blocks.");

  private JoinSettings() {}
}
