package org.relmine.core.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.relmine.core.input.Encoding;
import org.relmine.core.input.Format;
import org.relmine.core.parse.Language;

/** Settings of the parse stage. */
public final class ParseSettings {
  public static final Setting<Language> LANGUAGE =
      Setting.choice(
          "parse.language", Language.EN, "The corpus's language. Any other must come as CoNLL-U.");

  public static final Setting<Encoding> ENCODING =
      Setting.of(
          "parse.encoding",
          "The encoding of the input files.",
          "a character set such as utf-8, utf-16, shift_jis, euc-jp or windows-1252",
          Encoding::named,
          "utf-8");

  public static final Setting<Format> FORMAT =
      Setting.choice(
          "parse.format",
          Format.DETECT,
          "The format of all input files, if their names and starts do not show it.");

  public static final Setting<String> TEXT_FIELD =
      Setting.name("parse.text-field", "text", "The field or column with a record's text.");

  public static final Setting<String> ID_FIELD =
      Setting.name("parse.id-field", "id", "The field or column with a record's id.");

  public static final Setting<String> DATE_FIELD =
      Setting.name("parse.date-field", "date", "The field or column with a record's date.");

  public static final Setting<Double> MIN_USABLE =
      Setting.number(
          "parse.min-usable",
          0,
          1,
          "0.5",
          "A run stops if less of the input than this share is readable, or in its language.");

  public static final Setting<Double> MAX_BAD =
      Setting.number(
          "parse.max-bad",
          0,
          1,
          "0.1",
          "A run stops if over ten records are bad, and over this share of all.");

  public static final Setting<Boolean> WEB_FILTER =
      Setting.flag(
              "parse.web-filter",
              true,
              "Remove markup, and drop boilerplate, spam and paragraphs in other languages.")
          .inPaper("false");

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

  public static final Setting<Optional<String>> TAGGER =
      Setting.path(
          "parse.tagger",
          "A tagger's folder. Its spans are then the entities, and its tags their types.");

  /** Those that turn files into documents. */
  public static final List<Setting<?>> READING =
      List.of(LANGUAGE, ENCODING, FORMAT, TEXT_FIELD, ID_FIELD, DATE_FIELD, MIN_USABLE);

  public static final List<Setting<?>> ALL =
      Stream.concat(
              READING.stream(),
              Stream.of(
                  MAX_BAD, MIN_LENGTH, MAX_LENGTH, MAX_SYMBOLS, WEB_FILTER, WHOLE_NAMES, TAGGER))
          .toList();

  private ParseSettings() {}
}
