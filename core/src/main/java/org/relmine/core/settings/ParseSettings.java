package org.relmine.core.settings;

import java.util.List;
import org.relmine.core.parse.Language;

/** Settings of the parse stage. */
public final class ParseSettings {
  public static final Setting<Language> LANGUAGE =
      Setting.choice("parse.language", Language.EN, "The corpus's language.");

  public static final Setting<Integer> MIN_LENGTH =
      Setting.integer(
          "parse.min-length",
          1,
          10_000,
          "10",
          "Fewest characters in a sentence. In Japanese, each counts as two.");

  public static final Setting<Integer> MAX_LENGTH =
      Setting.integer("parse.max-length", 1, 10_000, "1000", "Most characters in a sentence.");

  public static final Setting<Double> MAX_SYMBOLS =
      Setting.number(
          "parse.max-symbols",
          0,
          1,
          "0.3",
          "Largest share of a sentence that is neither letters, digits nor spaces.");

  public static final Setting<Boolean> WHOLE_NAMES =
      Setting.flag(
              "parse.whole-names",
              true,
              "Keep a name or quoted title in one piece, even if it is rare or holds 'of'.")
          .inPaper("false");

  public static final List<Setting<?>> ALL =
      List.of(LANGUAGE, MIN_LENGTH, MAX_LENGTH, MAX_SYMBOLS, WHOLE_NAMES);

  private ParseSettings() {}
}
