package org.relmine.core.phrase.english;

import static org.relmine.core.parse.PartOfSpeech.ADJ;
import static org.relmine.core.parse.PartOfSpeech.NOUN;
import static org.relmine.core.parse.PartOfSpeech.NUM;
import static org.relmine.core.parse.PartOfSpeech.PROPN;
import static org.relmine.core.parse.PartOfSpeech.PUNCT;

import java.util.Set;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Finds whole English names: "University of Idaho", "Jean-Paul Sartre", a quoted title. */
final class Names {
  private static final int MAX_TOKENS = 12;
  private static final Set<String> PARTICLES =
      Set.of(
          "&", "al", "bin", "da", "de", "del", "della", "den", "der", "des", "di", "du", "ibn",
          "la", "le", "of", "the", "upon", "van", "von", "y", "zu");
  private static final Set<String> DATES =
      Set.of(
          "January",
          "February",
          "March",
          "April",
          "May",
          "June",
          "July",
          "August",
          "September",
          "October",
          "November",
          "December",
          "Monday",
          "Tuesday",
          "Wednesday",
          "Thursday",
          "Friday",
          "Saturday",
          "Sunday",
          "AD",
          "BC",
          "BCE",
          "CE",
          "A.D.",
          "B.C.");
  private static final Set<String> CLAUSE_ARGUMENTS = Set.of("nsubj", "nsubj:pass", "obj");

  private final Sentence sentence;

  Names(Sentence sentence) {
    this.sentence = sentence;
  }

  /** One past the last token of the name that starts here, or the start if none does. */
  int endOfNameAt(int start) {
    if (!isCapitalised(start)) {
      return start;
    }
    int titleEnd = endOfTitleAt(start);
    if (titleEnd > start || !canStart(start)) {
      return titleEnd;
    }
    int end = start;
    for (int token = start; token >= 0 && token < start + MAX_TOKENS; token = nextWord(token)) {
      if (canEnd(token, start)) {
        end = token + 1;
      }
    }
    if (end == start || (end == start + 1 && DATES.contains(sentence.form(start)))) {
      return start;
    }
    return isModelNumber(end, start) ? end + 1 : end;
  }

  String text(int start, int end) {
    return sentence.text().substring(sentence.starts()[start], sentence.ends()[end - 1]);
  }

  /** A title stands in quotes and has its longer words in capitals; speech does not. */
  private int endOfTitleAt(int start) {
    if (start == 0 || !isQuote(start - 1) || !touchesNext(start - 1)) {
      return start;
    }
    int end = start + 1;
    for (; end < sentence.size() && !isQuote(end); end++) {
      boolean lowerCaseWord = Character.isLowerCase(firstLetter(end)) && length(end) > 4;
      if (lowerCaseWord || end - start == MAX_TOKENS) {
        return start;
      }
    }
    if (end == sentence.size() || !touchesNext(end - 1)) {
      return start;
    }
    boolean closingMark = end - 1 > start && ",.;".indexOf(firstLetter(end - 1)) >= 0;
    return closingMark ? end - 1 : end;
  }

  private boolean canStart(int token) {
    PartOfSpeech tag = tag(token);
    if (isInitial(token)) {
      // Here the capital says nothing, so the tags must.
      int head = sentence.heads()[token];
      return tag == PROPN || (tag == ADJ && sentence.tags()[token].equals("NNP") && head > token);
    }
    return switch (tag) {
      case PROPN, NOUN, ADJ, VERB, X, NUM -> true;
      case DET -> sentence.form(token).equals("The");
      default -> false;
    };
  }

  /** A capitalised adjective is no name by itself ("French"), but can close one. */
  private boolean canEnd(int token, int start) {
    return switch (tag(token)) {
      case PROPN -> true;
      case NOUN, X -> token > start || !isInitial(token);
      case ADJ -> token > start && sentence.heads()[token] < token;
      default ->
          token > start && sentence.heads()[token] >= start && sentence.heads()[token] < token;
    };
  }

  /** The next capitalised token of the same name, or -1. */
  private int nextWord(int token) {
    int next = token + 1;
    if (next + 1 < sentence.size() && touchesNext(token)) {
      boolean hyphen = firstLetter(next) == '-' && touchesNext(next);
      boolean saint = sentence.tags()[next].equals("POS") && followsSaint(token);
      next += hyphen || saint ? 1 : 0;
    }
    while (next < sentence.size() && next <= token + 2 && PARTICLES.contains(sentence.form(next))) {
      next++;
    }
    if (next >= sentence.size() || !isCapitalised(next) || startsOtherArgument(token, next)) {
      return -1;
    }
    return next > token + 1 && !belongsTo(token, next) ? -1 : next;
  }

  /** "Bay of Pigs" and "Ivan the Terrible" are names; "Henry of March 1200" and a list are not. */
  private boolean belongsTo(int token, int next) {
    if (DATES.contains(sentence.form(next))) {
      return false;
    }
    return !sentence.form(token + 1).equals("the")
        || next + 1 == sentence.size()
        || (tag(next + 1) != NOUN && !isCapitalised(next + 1) && sentence.heads()[next] <= token);
  }

  /** "In Prague Kafka wrote" holds two names. */
  private boolean startsOtherArgument(int token, int next) {
    return sentence.heads()[token] > next
        && sentence.labels()[token].startsWith("obl")
        && CLAUSE_ARGUMENTS.contains(sentence.labels()[next]);
  }

  private boolean followsSaint(int token) {
    return token > 0 && Set.of("St", "St.", "Saint").contains(sentence.form(token - 1));
  }

  /** "Apollo 11", but not the year in "left Paris 1920". */
  private boolean isModelNumber(int token, int start) {
    return token < sentence.size()
        && tag(token) == NUM
        && length(token) < 4
        && sentence.heads()[token] >= start
        && sentence.heads()[token] < token
        && (token + 1 == sentence.size() || !DATES.contains(sentence.form(token + 1)));
  }

  private boolean isInitial(int token) {
    return token == 0 || (tag(token - 1) == PUNCT && (token == 1 || isOpening(token - 1)));
  }

  private boolean isOpening(int token) {
    return isQuote(token) || firstLetter(token) == ':';
  }

  private boolean isQuote(int token) {
    return "\"“”".indexOf(firstLetter(token)) >= 0;
  }

  private boolean touchesNext(int token) {
    return sentence.ends()[token] == sentence.starts()[token + 1];
  }

  private boolean isCapitalised(int token) {
    return Character.isUpperCase(firstLetter(token));
  }

  private int firstLetter(int token) {
    return sentence.text().codePointAt(sentence.starts()[token]);
  }

  private int length(int token) {
    return sentence.ends()[token] - sentence.starts()[token];
  }

  private PartOfSpeech tag(int token) {
    return sentence.partsOfSpeech()[token];
  }
}
