package org.relmine.core.settings;

/** Settings of the svd stage. */
public final class SvdSettings {
  /** What computes the SVD. */
  public enum Engine {
    BLAS,
    MAHOUT
  }

  public static final Setting<Engine> ENGINE =
      Setting.choice(
          "svd.engine",
          Engine.BLAS,
          "blas runs in one process; mahout runs as MapReduce jobs, and wherever OpenBLAS does not load.");

  public static final Setting<Integer> RANK =
      Setting.integer(
          "svd.rank",
          1,
          16_384,
          "1024",
          "Dimensions of a pattern vector, if the matrix has that many rows and columns.");

  public static final Setting<Integer> POWER_ITERATIONS =
      Setting.integer(
          "svd.power-iterations",
          0,
          20,
          "1",
          "Extra passes that bring the result closer to an exact SVD.");

  public static final Setting<Boolean> WEIGH =
      Setting.flag(
              "svd.weigh",
              true,
              "Rank a pattern lower as a neighbour if it is rare or the SVD keeps little of it.")
          .inPaper("false");

  private SvdSettings() {}
}
