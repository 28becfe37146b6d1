package org.relmine.core.settings;

import java.util.List;

/** Settings of the entities stage. */
public final class EntitySettings {
  public static final Setting<Integer> MIN_COUNT =
      Setting.integer(
              "entities.min-count",
              1,
              Integer.MAX_VALUE,
              Setting.AUTO,
              "Fewest occurrences of an entity.")
          .inPaper("1000");

  public static final Setting<Integer> MAX =
      Setting.integer(
          "entities.max", 1, 100_000_000, "3000000", "Most entities, the most frequent first.");

  public static final List<Setting<?>> ALL = List.of(MIN_COUNT, MAX);

  private EntitySettings() {}
}
