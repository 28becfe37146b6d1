package org.relmine.core.settings;

import java.util.List;

/** Settings of the pairs stage. */
public final class PairSettings {
  public static final Setting<Integer> NAMES =
      Setting.integer(
              "pairs.names",
              0,
              2,
              "2",
              "How many of a pair's two entities must be specific: a name, or a bare noun such as 'garlic'.")
          .inPaper("0");

  public static final Setting<Integer> MIN_COUNT =
      Setting.integer(
              "pairs.min-count",
              1,
              Integer.MAX_VALUE,
              Setting.AUTO,
              "Fewest distinct sentences in which a pair's entities meet.")
          .inPaper("5001");

  public static final Setting<Integer> MAX =
      Setting.integer(
          "pairs.max", 1, 100_000_000, "3000000", "Most pairs, the most frequent first.");

  public static final Setting<Boolean> REFERENCES =
      Setting.flag(
              "pairs.references",
              true,
              "Take a surname, a pronoun or 'the album' for the full name that it stands for.")
          .inPaper("false");

  public static final List<Setting<?>> ALL = List.of(NAMES, REFERENCES, MIN_COUNT, MAX);

  private PairSettings() {}
}
