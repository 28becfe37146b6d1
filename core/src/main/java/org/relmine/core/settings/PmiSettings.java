package org.relmine.core.settings;

import java.util.List;

/** Settings of the pmi stage. */
public final class PmiSettings {
  /** What a cell of the matrix holds. */
  public enum Measure {
    PMI,
    FREQUENCY
  }

  public static final Setting<Measure> MEASURE =
      Setting.choice("pmi.measure", Measure.PMI, "Discounted positive PMI, or raw frequency.");

  public static final Setting<List<Double>> WEIGHTS =
      Setting.numbers(
          "pmi.weights",
          3,
          "1,0.15,0.35",
          "With count.context, the lengths of a row's parts: pairs, each argument, main word.");

  public static final Setting<Double> SHRINKAGE =
      Setting.number(
          "pmi.shrinkage",
          0,
          1e6,
          Setting.AUTO,
          "Added to a part's squared length before it is scaled, so that a few pairs cannot fill it.");

  public static final List<Setting<?>> ALL = List.of(MEASURE, WEIGHTS, SHRINKAGE);

  private PmiSettings() {}
}
