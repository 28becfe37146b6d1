package org.relmine.core.settings;

import java.util.List;

/** Settings of the patterns stage. */
public final class PatternSettings {
  public static final Setting<Boolean> RESOLVE =
      Setting.flag(
              "patterns.resolve",
              true,
              "Resolve conjunctions, appositions and relative clauses, and keep only the patterns"
                  + " that are one clause about X, with no other name or number on the path.")
          .inPaper("false");

  public static final Setting<Integer> MAX_ARCS =
      Setting.integer("patterns.max-arcs", 2, 1000, "4", "Most arcs in a path.").inPaper("1000");

  public static final Setting<Double> MIN_CONFIDENCE =
      Setting.number(
              "patterns.min-confidence",
              0,
              1,
              Setting.AUTO,
              "Least confidence of a mention, judged by its sentence's grammar.")
          .inPaper("0");

  public static final Setting<Boolean> RARE_PAIRS =
      Setting.flag(
              "patterns.rare-pairs",
              true,
              "Keep the mentions of pairs below pairs.min-count too. They give most of the facts.")
          .inPaper("false");

  public static final Setting<Boolean> ONE_VOTE =
      Setting.flag(
              "patterns.one-vote",
              true,
              "Within a document, an entity pair counts for one pattern only, and not in a doubtful mention.")
          .withAuto()
          .inPaper("false");

  public static final Setting<Integer> MIN_COUNT =
      Setting.integer(
              "patterns.min-count",
              1,
              Integer.MAX_VALUE,
              Setting.AUTO,
              "Fewest mentions of a pattern in distinct sentences.")
          .inPaper("1500");

  public static final Setting<Integer> MAX =
      Setting.integer(
          "patterns.max", 1, 10_000_000, "1000000", "Most patterns, the most frequent first.");

  public static final List<Setting<?>> ALL =
      List.of(RESOLVE, MAX_ARCS, MIN_CONFIDENCE, RARE_PAIRS, ONE_VOTE, MIN_COUNT, MAX);

  private PatternSettings() {}
}
