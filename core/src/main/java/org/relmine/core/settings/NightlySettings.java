package org.relmine.core.settings;

import java.util.List;

/** Settings of a nightly run. */
public final class NightlySettings {
  public static final Setting<Integer> WINDOW =
      Setting.integer(
          "nightly.window",
          1,
          36_600,
          "30",
          "Days of input in a night's result, its own included.");

  public static final Setting<Integer> KEEP =
      Setting.integer(
          "nightly.keep",
          1,
          Integer.MAX_VALUE,
          "30",
          "How many of the latest nights' results stay.");

  public static final Setting<Double> MIN_SHARE =
      Setting.number(
          "nightly.min-share",
          0,
          1,
          "0.3",
          "A night with less than this share of the previous night's facts is not published.");

  /** Those that an output folder keeps until others are given. */
  public static final List<Setting<?>> REMEMBERED = List.of(WINDOW, KEEP);

  public static final List<Setting<?>> ALL = List.of(WINDOW, KEEP, MIN_SHARE);

  private NightlySettings() {}
}
