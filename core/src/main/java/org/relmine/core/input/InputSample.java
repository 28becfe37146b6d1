package org.relmine.core.input;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.InputException;
import org.relmine.core.parse.Language;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.text.LanguageSigns;
import org.relmine.core.text.Markup;
import org.relmine.core.text.StoredParses;

/** Judges from the starts of some files whether the settings fit a corpus. */
public final class InputSample {
  /** The reason for which a file of raw text is set aside when no parser is set. */
  public static final String NEEDS_PARSER = "raw text, which parse.language=other cannot parse";

  private static final int PASSAGE_CHARS = 1000;
  private static final int PASSAGES_PER_DOCUMENT = 16;
  private static final int LONG_DISCOUNT = 8;
  private static final int CHARS_PER_BAD_RECORD = 200;

  /** A crawl holds every language, so there the one that is set counts this many times. */
  private static final int CRAWL_WEIGHT = 50;

  /** Fewer undecodable lines than this, or than one in 50, are accidents. */
  private static final int TELLING_LINES = 20;

  private final Language language;
  private final double leastShare;
  private final Map<Language, Double> byLanguage = new EnumMap<>(Language.class);
  private double readable;
  private double unreadable;
  private long units;
  private long accentedUnits;
  private long undecodableUnits;
  private Blame<RejectedRecord> worstFault = new Blame<>(null, 0);
  private Blame<String> mostForeign = new Blame<>(null, 0);
  private @Nullable RejectedRecord undecodable;
  private boolean foreignIsParsed;

  private record Blame<T>(@Nullable T culprit, double weight) {}

  public InputSample(Setting.Source settings) {
    language = ParseSettings.LANGUAGE.from(settings);
    leastShare = ParseSettings.MIN_USABLE.from(settings);
  }

  /** Reads about this many characters of a file, which stands for a weight of the corpus. */
  public void add(
      String file, Format format, Iterator<SpecificRecord> records, int chars, double weight)
      throws IOException {
    Map<Language, Double> passages = new EnumMap<>(Language.class);
    RejectedRecord firstBad = null;
    long unitsBefore = units;
    long bad = 0;
    for (long left = chars; left > 0 && records.hasNext(); ) {
      SpecificRecord record = records.next();
      if (record instanceof RejectedRecord rejected) {
        firstBad = firstBad == null ? rejected : firstBad;
        bad++;
        countBad(rejected);
        left -= CHARS_PER_BAD_RECORD;
      } else if (record instanceof Document document) {
        countGood(document, format);
        vote(document, passages);
        // One long document must not use up the sample, and many must not take long.
        int length = document.getText().length();
        left -=
            1 + Math.min(length, PASSAGE_CHARS * PASSAGES_PER_DOCUMENT + length / LONG_DISCOUNT);
      }
    }
    double lost = bad == 0 ? 0 : weight * bad / (units - unitsBefore);
    unreadable += lost;
    worstFault = lost > worstFault.weight() ? new Blame<>(firstBad, lost) : worstFault;
    if (format == Format.WET) {
      passages.computeIfPresent(language, (own, votes) -> votes * CRAWL_WEIGHT);
    }
    double votes = passages.values().stream().mapToDouble(Double::doubleValue).sum();
    if (votes > 0) {
      readable += weight - lost;
      passages.forEach((one, n) -> byLanguage.merge(one, (weight - lost) * n / votes, Double::sum));
      double foreign = weight * (1 - passages.getOrDefault(language, 0.0) / votes);
      if (foreign > mostForeign.weight()) {
        mostForeign = new Blame<>(file, foreign);
        foreignIsParsed = format.isParsed();
      }
    }
  }

  private void countBad(RejectedRecord rejected) {
    units++;
    if (rejected.getReason().endsWith(Encoding.HINT)) {
      undecodableUnits++;
      undecodable = undecodable == null ? rejected : undecodable;
    }
  }

  private void countGood(Document document, Format format) {
    format
        .records(document)
        .forEach(
            part -> {
              units++;
              accentedUnits += CharMatcher.ascii().matchesAllOf(part) ? 0 : 1;
            });
  }

  private static void vote(Document document, Map<Language, Double> passages) throws IOException {
    String text = Markup.strip(document.getText());
    boolean notEnglish =
        document.getParse() != null
            && LanguageSigns.haveForeignFunctionWords(StoredParses.unpack(document.getParse()));
    int step = Math.max(PASSAGE_CHARS, text.length() / PASSAGES_PER_DOCUMENT);
    for (int start = 0; start < text.length(); start += step) {
      String passage = text.substring(start, Math.min(text.length(), start + PASSAGE_CHARS));
      LanguageSigns.of(passage)
          .map(found -> found == Language.EN && notEnglish ? Language.OTHER : found)
          .ifPresent(found -> passages.merge(found, (double) passage.length(), Double::sum));
    }
  }

  /** Why a run with these settings should not go on. */
  public Optional<InputException> objection() {
    RejectedRecord worst = worstFault.culprit();
    if (worst != null && readable < leastShare * (readable + unreadable)) {
      return Optional.of(unreadable("most of the input cannot be read", worst));
    }
    // In English, only the lines with accents or curly quotes show a wrong encoding.
    if (undecodable != null
        && leastShare > 0
        && undecodableUnits >= Math.max(TELLING_LINES, Math.max(accentedUnits, units / 50))) {
      return Optional.of(unreadable("most lines beyond ASCII cannot be read", undecodable));
    }
    double own = byLanguage.getOrDefault(language, 0.0);
    return language == Language.OTHER || own >= leastShare * readable
        ? Optional.empty()
        : Optional.of(foreign());
  }

  public static InputException unreadable(String cause, RejectedRecord example) {
    String reason = example.getReason();
    String remedy;
    if (reason.endsWith(Encoding.HINT)) {
      remedy =
          "set parse.encoding to the files' own, such as utf-8, utf-16, shift_jis, euc-jp or"
              + " windows-1252, and leave out files that are not text";
    } else if (reason.endsWith(Fields.HINT)) {
      remedy = "set parse.text-field to the field or column with the text";
    } else if (reason.equals(JsonLinesReader.NO_OBJECT)) {
      remedy = "give JSON Lines, which jq -c '.[]' makes of an array, or set parse.format";
    } else if (reason.equals(NEEDS_PARSER)) {
      remedy = "give CoNLL-U, or set parse.language to en or ja";
    } else {
      remedy = "repair or leave out such files, or set parse.format if they are of another kind";
    }
    return new InputException(cause + ": " + describe(example), remedy);
  }

  public static String describe(RejectedRecord bad) {
    return "line " + bad.getLine() + " of " + bad.getFile() + " is bad: " + bad.getReason();
  }

  private InputException foreign() {
    Language found =
        byLanguage.entrySet().stream()
            .filter(entry -> entry.getKey() != language)
            .max(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
    String name = found.name().toLowerCase(Locale.ROOT);
    String remedy =
        found != Language.OTHER || foreignIsParsed
            ? "set parse.language to " + name + " (--language " + name + ")"
            : "check parse.encoding, or parse the text elsewhere and give CoNLL-U with"
                + " parse.language=other";
    return new InputException(
        "too little of the input is in "
            + inWords(language)
            + ": "
            + mostForeign.culprit()
            + " is in "
            + inWords(found),
        remedy + ", or lower parse.min-usable to keep just that part");
  }

  private static String inWords(Language language) {
    return switch (language) {
      case EN -> "English";
      case JA -> "Japanese";
      case OTHER -> "neither English nor Japanese";
    };
  }
}
