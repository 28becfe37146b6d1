package org.relmine.core.settings;

import java.util.List;

/** Settings of the phrases stage. */
public final class PhraseSettings {
  public static final int PASSES = 4;

  public static final Setting<List<Double>> THRESHOLDS =
      Setting.numbers(
          "phrases.thresholds", PASSES, "10,5,0,0", "The score to exceed in each pass.");

  public static final Setting<Integer> DELTA =
      Setting.integer(
          "phrases.delta",
          0,
          Integer.MAX_VALUE,
          "3",
          "Subtracted from a bigram's count; rarer bigrams are not scored.");

  public static final Setting<Integer> MAX =
      Setting.integer(
          "phrases.max", 1, 100_000_000, "2000000", "Most bigrams joined in a pass, best first.");

  public static final List<Setting<?>> ALL = List.of(THRESHOLDS, DELTA, MAX);

  private PhraseSettings() {}
}
