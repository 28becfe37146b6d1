package org.relmine.core.phrase.english;

import static org.relmine.core.parse.PartOfSpeech.ADJ;
import static org.relmine.core.parse.PartOfSpeech.AUX;
import static org.relmine.core.parse.PartOfSpeech.NOUN;
import static org.relmine.core.parse.PartOfSpeech.NUM;
import static org.relmine.core.parse.PartOfSpeech.PROPN;
import static org.relmine.core.parse.PartOfSpeech.PUNCT;
import static org.relmine.core.parse.PartOfSpeech.VERB;

import java.util.Set;
import java.util.regex.Pattern;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Finds whole English names: "University of Idaho", "Jean-Paul Sartre", a quoted title. */
final class Names {
  private static final int MAX_TOKENS = 12;
  private static final Set<String> PARTICLES =
      WordSets.of(
          "& al bin da de del della den der des di do dos du e ibn la le of the upon van von y zu");
  private static final Set<String> DATES =
      WordSets.of(
          """
          January February March April May June July August September October November December
          Monday Tuesday Wednesday Thursday Friday Saturday Sunday AD BC BCE CE A.D. B.C.
          """);

  private static final Set<String> CLAUSE_ARGUMENTS = Set.of("nsubj", "nsubj:pass", "obj");

  private static final Set<String> DESCRIBING = Set.of("appos", "compound", "nmod:desc", "xcomp");

  private static final Set<String> MODIFYING = Set.of("compound", "nmod:poss");

  private static final Set<String> OWNED =
      WordSets.of("Bay Church College Cross Day Hall Hospital Island Park School Stadium");
  private static final Set<String> SUFFIXES = WordSets.of("Inc. Jr Jr. Ltd. Sr Sr.");
  private static final Pattern CODE = Pattern.compile("\\d+\\p{Lu}\\p{Ll}+");
  private static final Set<String> GROUPS = Set.of("Children", "Men", "People", "Women");

  private final Sentence sentence;

  private final Dependents tree;

  Names(Sentence sentence, Dependents tree) {
    this.tree = tree;
    this.sentence = sentence;
  }

  /** One past the last token of the name that starts here, or the start if none does. */
  int endOfNameAt(int start) {
    if (!isCapitalised(start)) {
      return isCode(start) ? start + 1 : endOfNumberedNameAt(start);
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
    if (end == start
        || (end == start + 1
            && (DATES.contains(sentence.form(start)) || SUFFIXES.contains(sentence.form(start))))) {
      return start;
    }
    return withNoun(start, isModelNumber(end, start) ? end + 1 : end);
  }

  /**
   * Where the full name of a person starts after a rank, as in "Prime Minister Ann Lee"; else the
   * start.
   */
  int afterRank(int start, int end) {
    for (int forename = end - 2; forename > start; forename--) {
      if (ShortNames.TITLES.contains(sentence.form(forename - 1))
          && isCapitalised(forename)
          && sentence.labels()[forename + 1].equals("flat")) {
        return forename;
      }
    }
    return start;
  }

  String text(int start, int end) {
    return sentence.text().substring(sentence.starts()[start], sentence.ends()[end - 1]);
  }

  /** "Bakewell tart" and "the Geneva airport" are one thing each; "a Beatles song" is none. */
  private int withNoun(int start, int end) {
    if (isLowerCaseTail(end, start)) {
      return end + 1;
    }
    if (isHyphen(end) && isLowerCaseTail(end + 1, start)) {
      return withNoun(start, end + 2);
    }
    int top = tree.top(start, end);
    int noun = sentence.heads()[top];
    if (noun < end
        || noun > end + 2
        || !MODIFYING.contains(sentence.labels()[top])
        || sentence.tags()[end].equals("POS")) {
      return end;
    }
    boolean thing =
        (tag(end) == NOUN || tag(end) == ADJ)
            && tag(noun - 1) != PUNCT
            && sentence.tags()[noun].equals("NN")
            && !ClassNouns.contains(sentence.lemmas()[noun])
            && !DESCRIBING.contains(sentence.labels()[noun])
            && !(noun + 1 < sentence.size() && (isCapitalised(noun + 1) || isQuote(noun + 1)))
            && tree.find(noun, this::makesDescription) == Dependents.NONE;
    return thing ? noun + 1 : end;
  }

  /** The "pedas" of "Asam pedas". */
  private boolean isLowerCaseTail(int token, int start) {
    return token < sentence.size()
        && Character.isLowerCase(firstLetter(token))
        && (tag(token) == PROPN
            || (tag(token) == NOUN
                && sentence.labels()[token].equals("flat")
                && sentence.heads()[token] >= start))
        && !PARTICLES.contains(sentence.form(token));
  }

  /** "7Up". */
  private boolean isCode(int token) {
    return Character.isDigit(firstLetter(token)) && CODE.matcher(sentence.form(token)).matches();
  }

  /** "10 Downing Street" and "the 1966 World Cup", but not "ten Americans". */
  private int endOfNumberedNameAt(int start) {
    boolean numbered =
        tag(start) == NUM
            && Character.isDigit(firstLetter(start))
            && start + 1 < sentence.size()
            && isCapitalised(start + 1)
            && sentence.heads()[start] > start
            && !sentence.labels()[start].startsWith("obl")
            && !DATES.contains(sentence.form(start + 1));
    int end = numbered ? endOfNameAt(start + 1) : start;
    return end > start + 1
            && sentence.heads()[start] < end
            && !sentence.tags()[end - 1].endsWith("S")
        ? end
        : start;
  }

  private boolean makesDescription(int dependent) {
    return switch (sentence.labels()[dependent]) {
      case "det" -> !sentence.lemmas()[dependent].equals("the");
      case "cop" -> !tree.has(sentence.heads()[dependent], "case");
      case "nmod:poss" -> tag(dependent) != PROPN || tree.has(dependent, "case");
      case "nummod" -> true;
      case "appos" -> tag(dependent) == PROPN;
      case "nmod" -> tree.form(dependent, "case").equals("of");
      default -> false;
    };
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
    if (isAcronymBeforeName(token) || isDescribedOpening(token)) {
      return true;
    }
    if (isInitial(token)) {
      // Here the capital says nothing, so the tags must.
      int head = sentence.heads()[token];
      boolean opensName =
          (tag == NOUN || tag == VERB)
              && head == token + 1
              && isCapitalised(head)
              && (sentence.labels()[token].equals("amod")
                  || sentence.labels()[token].equals("compound"));
      return tag == PROPN
          || opensName
          || isLanguage(token)
          || (tag == ADJ && sentence.tags()[token].equals("NNP") && head > token);
    }
    return switch (tag) {
      case PROPN, NOUN, ADJ, VERB, X, NUM, DET -> true;
      case PRON -> sentence.tags()[token].equals("PRP$");
      default -> false;
    };
  }

  /** The tagger takes the "AS" of "AS Roma" for a preposition. */
  private boolean isAcronymBeforeName(int token) {
    return length(token) == 2
        && Character.isUpperCase(sentence.text().charAt(sentence.starts()[token] + 1))
        && token + 1 < sentence.size()
        && tag(token + 1) == PROPN;
  }

  /** An unknown word that opens "Avocado, a fruit, is", however it was tagged. */
  private boolean isDescribedOpening(int token) {
    return token == 0
        && sentence.size() > 3
        && (tag(0) == ADJ || tag(0) == PartOfSpeech.INTJ)
        && length(0) > 4
        && firstLetter(1) == ','
        && (sentence.lemmas()[2].equals("a") || sentence.tags()[2].equals("WDT"));
  }

  /** A capitalised adjective is no name by itself ("French"), but can close one. */
  private boolean canEnd(int token, int start) {
    if (isDescribedOpening(token)
        || (token > start && length(token) == 1 && firstLetter(token) != 'I')) {
      return true;
    }
    return switch (tag(token)) {
      case PROPN -> true;
      case NOUN, X -> token > start || !isInitial(token);
      case ADJ -> token > start ? sentence.heads()[token] < token : isLanguage(token);
      default ->
          token > start && sentence.heads()[token] >= start && sentence.heads()[token] < token;
    };
  }

  /** An adjective that stands for itself: "French is spoken". */
  private boolean isLanguage(int token) {
    if (tag(token) != ADJ || tree.has(token, "det") || token + 1 == sentence.size()) {
      return false;
    }
    if (token == 0) {
      return tag(1) == AUX
          && sentence.tags()[0].equals("JJ")
          && !Kinds.VAGUE.contains(sentence.lemmas()[0]);
    }
    boolean predicate = tag(token - 1) == AUX;
    return switch (tag(token + 1)) {
      case PUNCT ->
          firstLetter(token + 1) != '-'
              && (predicate || CLAUSE_ARGUMENTS.contains(sentence.labels()[token]));
      case CCONJ -> predicate;
      case AUX, ADP -> true;
      case VERB ->
          !sentence.tags()[token + 1].equals("VBG") && !sentence.tags()[token + 1].equals("VBN");
      default -> false;
    };
  }

  /** The next capitalised token of the same name, or -1. */
  private int nextWord(int token) {
    int next = token + 1;
    if (next + 1 < sentence.size() && touchesNext(token)) {
      // "Stratford-upon-Avon"
      while (isHyphen(next) && isHyphen(next + 2) && !isCapitalised(next + 1)) {
        next += 2;
      }
      boolean hyphen = isHyphen(next);
      boolean owner = sentence.tags()[next].equals("POS") && ownsWithinName(token);
      next += hyphen || owner ? 1 : 0;
    }
    next += isNickname(next) ? 3 : 0;
    while (next < sentence.size() && next <= token + 2 && PARTICLES.contains(sentence.form(next))) {
      next++;
    }
    if (next >= sentence.size() || !isCapitalised(next) || startsOtherArgument(token, next)) {
      return -1;
    }
    return next > token + 1 && !belongsTo(token, next) ? -1 : next;
  }

  /** The three tokens in the middle of 'Anna "Patty" Duke'. */
  private boolean isNickname(int quote) {
    return quote + 3 < sentence.size()
        && isQuote(quote)
        && touchesNext(quote)
        && isCapitalised(quote + 1)
        && isQuote(quote + 2)
        && isCapitalised(quote + 3);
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

  /** "St Paul's Cathedral" and "Workers' Party" are names; "Kafka's Amerika" holds two. */
  private boolean ownsWithinName(int token) {
    return GROUPS.contains(sentence.form(token))
        || (token + 2 < sentence.size() && OWNED.contains(sentence.form(token + 2)))
        || (length(token + 1) == 1
            && !tree.has(token, "det")
            && sentence.tags()[token].equals("NNPS"))
        || (token > 0 && Set.of("St", "St.", "Saint").contains(sentence.form(token - 1)));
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

  private boolean isHyphen(int token) {
    return token + 1 < sentence.size()
        && firstLetter(token) == '-'
        && touchesNext(token - 1)
        && touchesNext(token);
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
