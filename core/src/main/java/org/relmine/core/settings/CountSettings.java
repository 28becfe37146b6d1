package org.relmine.core.settings;

import java.util.List;

/** Settings of the count stage. */
public final class CountSettings {
  /** How a pattern's features are counted. */
  public enum Method {
    /** Space-Saving; where it overflows, its nominees are counted again exactly. */
    RECOUNT,
    /** Space-Saving's own counts, which depend on how the work was split once it overflows. */
    SKETCH,
    EXACT
  }

  public static final Setting<Method> METHOD =
      Setting.choice(
              "count.method",
              Method.RECOUNT,
              "Space-Saving with an exact recount where it overflows, Space-Saving alone, or exact.")
          .inPaper("sketch");

  public static final Setting<Integer> COUNTERS =
      Setting.integer(
          "count.counters", 1, 1_000_000, "10240", "Space-Saving counters per pattern.");

  public static final Setting<Integer> TOP =
      Setting.integer(
          "count.top", 1, 10_000_000, "5120", "Most features of each kind kept per pattern.");

  public static final Setting<Boolean> CONTEXT =
      Setting.flag(
              "count.context",
              true,
              "Beside entity pairs, count each argument by itself and the pattern's main word.")
          .inPaper("false");

  public static final Setting<Boolean> INVERSES =
      Setting.flag(
              "count.inverses",
              true,
              "Also compare patterns with X and Y swapped: 'X wrote Y' with 'Y is a novel by X'.")
          .inPaper("false");

  public static final Setting<Integer> MIN_COUNT =
      Setting.integer(
              "count.min-count",
              1,
              Integer.MAX_VALUE,
              "2",
              "Fewest mentions of a feature over all patterns.")
          .inPaper("1");

  public static final Setting<Integer> MAX =
      Setting.integer(
          "count.max", 1, 100_000_000, "4000000", "Most features, the most frequent first.");

  public static final List<Setting<?>> ALL =
      List.of(METHOD, COUNTERS, TOP, CONTEXT, INVERSES, MIN_COUNT, MAX);

  private CountSettings() {}
}
