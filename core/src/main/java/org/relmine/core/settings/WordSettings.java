package org.relmine.core.settings;

import java.util.List;
import java.util.Optional;

/** Settings of the words stage, which runs only with {@code join.vectors=words}. */
public final class WordSettings {
  public static final Setting<Optional<String>> FILE =
      Setting.path(
          "words.file", "A word2vec file to read instead of training. A .bin file is binary.");

  public static final Setting<Integer> DIMENSIONS =
      Setting.integer(
              "words.dimensions",
              1,
              8192,
              "128",
              "Dimensions of a word vector. A pattern vector has twice as many.")
          .inPaper("512");

  public static final Setting<Integer> WINDOW =
      Setting.integer(
          "words.window", 1, 100, "5", "Most words on each side that are a word's context.");

  public static final Setting<Integer> NEGATIVES =
      Setting.integer(
          "words.negatives",
          1,
          100,
          "5",
          "Random words that each true context is told apart from.");

  public static final Setting<Double> SUBSAMPLE =
      Setting.number(
          "words.subsample",
          1e-9,
          1,
          "0.001",
          "A word with more than about this share of the text is skipped at times.");

  public static final Setting<Integer> EPOCHS =
      Setting.integer("words.epochs", 1, 1000, Setting.AUTO, "Passes over the text.");

  public static final Setting<Integer> MIN_COUNT =
      Setting.integer(
          "words.min-count",
          1,
          Integer.MAX_VALUE,
          Setting.AUTO,
          "Fewest occurrences of a word with a vector.");

  public static final Setting<Integer> MAX =
      Setting.integer(
          "words.max", 1, 100_000_000, "1000000", "Most words, the most frequent first.");

  public static final List<Setting<?>> ALL =
      List.of(FILE, DIMENSIONS, WINDOW, NEGATIVES, SUBSAMPLE, EPOCHS, MIN_COUNT, MAX);

  private WordSettings() {}

  /** A small corpus cannot spare its rare entities. */
  public static int minCountFor(long sentences) {
    return sentences < 100_000 ? 1 : 5;
  }

  /** Vectors need many updates before they move apart, so a small corpus is read more often. */
  public static int epochsFor(long sentences) {
    return (int) Math.max(5, Math.min(200, 1_000_000 / sentences));
  }
}
