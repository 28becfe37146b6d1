package org.relmine.core.pattern.english;

import java.util.EnumSet;
import java.util.Set;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.Span;
import org.relmine.core.phrase.english.WordSets;

/**
 * What makes a reading less likely to be what its sentence says, and by how much in log odds. The
 * costs are a logistic regression on 400 model-labelled mentions from Wikipedia.
 */
enum Doubt {
  /** Word order does not give the parser's reading. */
  PARSER_ONLY(1.1),
  /** The parser does not give the reading that word order gives. */
  ORDER_ONLY(2.0),
  KIND(1.5),
  /** X only qualifies the subject: "the son of X met Y". */
  INDIRECT_SUBJECT(0.7),
  /** A third party, or a clause, completes the verb: "X told Y that". */
  INCOMPLETE(0.9),
  /** Many words stand between the verb and an argument. */
  DISTANT(0.4),
  LONG_SENTENCE(0.8),
  /** An argument has its place from a noun that it is listed with. */
  CONJUNCT(0.55),
  /** The phrase looks like a piece of a longer name. */
  FRAGMENT(0.4),
  /** Names between commas, with no "in" before them, may be a list and no address. */
  LIST(1.1),
  /** The clause is what someone says or thinks. */
  REPORTED(1.0),
  /** It says only "X is Y". */
  EQUATION(1.2);

  private static final double WITHOUT_DOUBT = 1.9;
  private static final int NEAR_TOKENS = 10;
  private static final int SHORT_SENTENCE_TOKENS = 30;

  private static final Set<String> INSIDE_NAMES = WordSets.of("HYPH NN NNS POS SYM");
  private static final Set<String> JOINTS = WordSets.of("and for of");
  private static final Set<String> BEFORE_NOUNS = WordSets.of("CD DT HYPH JJ POS PRP$");

  private final double cost;

  Doubt(double cost) {
    this.cost = cost;
  }

  static float confidence(Set<Doubt> doubts) {
    double logOdds = WITHOUT_DOUBT;
    for (Doubt doubt : doubts) {
      logOdds -= doubt.cost;
    }
    return (float) (1 / (1 + StrictMath.exp(-logOdds)));
  }

  /** Those that the reading itself gives cause for. */
  static Set<Doubt> about(Reading reading, Sentence sentence) {
    Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    for (Doubt doubt : values()) {
      if (doubt.appliesTo(reading, sentence)) {
        doubts.add(doubt);
      }
    }
    return doubts;
  }

  private boolean appliesTo(Reading reading, Sentence sentence) {
    Route route = reading.route();
    Word top = reading.top();
    Word x = reading.words().get(route.x());
    Word y = reading.words().get(route.y());
    return switch (this) {
      case PARSER_ONLY, ORDER_ONLY -> false;
      case KIND -> isKind(x) || isKind(y);
      case INDIRECT_SUBJECT -> route.toX().size() > 1;
      case INCOMPLETE -> isIncomplete(reading, sentence);
      case DISTANT ->
          top.implied
              ? gap(x, y.index) > NEAR_TOKENS
              : gap(x, top.index) > NEAR_TOKENS || gap(y, top.index) > NEAR_TOKENS;
      case LONG_SENTENCE -> sentence.size() > SHORT_SENTENCE_TOKENS;
      case CONJUNCT -> isListed(x, reading) || isListed(y, reading);
      case FRAGMENT -> isFragment(x, sentence) || isFragment(y, sentence);
      case LIST ->
          reading.words().get(route.toY().get(0).dependent()).implied
              && !Places.isLocated(x, reading.words());
      case REPORTED ->
          !top.implied
              && (sentence.labels()[top.index].equals("ccomp")
                  || (sentence.labels()[top.index].equals("cop")
                      && sentence.labels()[sentence.heads()[top.index]].equals("ccomp")));
      case EQUATION -> reading.isEquation();
    };
  }

  /** What a tagger has marked is an entity, whatever its words. */
  private static boolean isKind(Word word) {
    return !word.isName() && word.span().type().isEmpty();
  }

  private static int gap(Word word, int token) {
    return Math.max(word.span().start() - token, token - word.span().end());
  }

  private static boolean isListed(Word word, Reading reading) {
    return word.label.equals("conj")
        || (word.label.equals("appos")
            && !reading.top().implied
            && word.head != word.span().start() - 1);
  }

  private static boolean isIncomplete(Reading reading, Sentence sentence) {
    Arc exit = reading.route().toY().get(reading.route().toY().size() - 1);
    Word verb = reading.words().get(exit.head());
    if (!verb.isVerb() || verb.implied) {
      return false;
    }
    for (int token = verb.index; token < sentence.size(); token++) {
      if (sentence.heads()[token] == verb.index
          && token != exit.dependent()
          && sentence.labels()[token].endsWith("comp")) {
        return true;
      }
    }
    return verb.arcsSaidBefore(exit.role()).stream()
        .anyMatch(arc -> !reading.words().get(arc.dependent()).isDescriptive());
  }

  private static boolean isFragment(Word word, Sentence sentence) {
    Span span = word.span();
    if (span.sort() != Span.Sort.NAME) {
      return false;
    }
    int end = span.end();
    boolean goesOn =
        end + 1 < sentence.size()
            && (Character.isUpperCase(sentence.form(end).charAt(0))
                || INSIDE_NAMES.contains(sentence.tags()[end])
                || (JOINTS.contains(sentence.lemmas()[end])
                    && !sentence.tags()[end + 1].equals("DT")
                    && span.text().contains(" of ")));
    int before = span.start() - 1;
    boolean commonWord =
        !span.text().contains(" ") && before >= 0 && BEFORE_NOUNS.contains(sentence.tags()[before]);
    return goesOn || commonWord;
  }
}
