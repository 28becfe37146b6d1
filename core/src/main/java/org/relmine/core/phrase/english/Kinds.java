package org.relmine.core.phrase.english;

import static org.relmine.core.parse.PartOfSpeech.ADJ;
import static org.relmine.core.parse.PartOfSpeech.AUX;
import static org.relmine.core.parse.PartOfSpeech.NOUN;
import static org.relmine.core.parse.PartOfSpeech.PROPN;

import java.util.Set;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/**
 * Finds bare nouns, which name a kind of thing as a name does one thing: "garlic", "olive oil". It
 * goes by the tags, because lists of such nouns are what a parser gets wrong most.
 */
final class Kinds {
  private static final int MAX_TOKENS = 4;

  /** Nouns that are bare because they are part of an idiom, or tell a time. */
  private static final Set<String> EMPTY =
      WordSets.of(
          """
          account addition advantage age board case century charge comparison contact contrast
          control course day decade detail effect end example fact favor favour front general hand
          hold home honor honour hour instance kind kilometer kilometre length level line meter metre
          mile minute month night number order other part particular person place point position
          practice reality response result return rise series sight term thing time today total
          turn use way week year
          """);

  static final Set<String> VAGUE =
      WordSets.of("certain different few many more most much numerous other several such various");

  /** After these, a bare noun is a role: "became king". */
  private static final Set<String> BEFORE_ROLES =
      WordSets.of("appoint as become elect name remain whose which");

  private final Sentence sentence;

  Kinds(Sentence sentence) {
    this.sentence = sentence;
  }

  /** One past the noun whose adjectives and compounds start here, or the start if it is no kind. */
  int endOfKindAt(int start) {
    int end = start;
    for (int token = start; token < sentence.size() && isPart(token, start); token++) {
      if (VAGUE.contains(sentence.lemmas()[token]) || token - start == MAX_TOKENS) {
        return start;
      }
      if (tag(token) == NOUN || tag(token) == PROPN) {
        end = token + 1;
      } else if (end > start) {
        break;
      }
    }
    boolean kind =
        end > start
            && !EMPTY.contains(sentence.lemmas()[end - 1])
            && !(end == start + 1 && sentence.lemmas()[start].equals("people"))
            && !goesOn(end)
            && isBare(start);
    return kind ? end : start;
  }

  private boolean isPart(int token, int start) {
    char first = sentence.text().charAt(sentence.starts()[token]);
    return Character.isLetter(first)
        && switch (tag(token)) {
          case ADJ -> true;
          case NOUN -> token == 0 || !Character.isUpperCase(first);
          case PROPN -> !Character.isUpperCase(first);
          case VERB -> token == start && sentence.labels()[token].equals("amod");
          default -> false;
        };
  }

  /** In "mayor of Rome" and "painter Ann Lee", the noun is not all. */
  private boolean goesOn(int end) {
    return end < sentence.size()
        && (sentence.lemmas()[end].equals("of")
            || sentence.lemmas()[end].equals("-")
            || Character.isUpperCase(sentence.text().charAt(sentence.starts()[end]))
            || (end + 1 < sentence.size()
                && sentence.starts()[end] > sentence.ends()[end - 1]
                && "\"“".contains(sentence.form(end))));
  }

  private boolean isBare(int start) {
    int before = start - 1;
    if (before < 0) {
      return true;
    }
    if (BEFORE_ROLES.contains(sentence.lemmas()[before])) {
      return false;
    }
    return switch (tag(before)) {
      case ADP, SCONJ, VERB -> !sentence.labels()[before].equals("amod");
      case AUX -> !sentence.lemmas()[before].equals("be") || isDefined(before);
      case ADV -> sentence.tags()[before].equals("WRB");
      case CCONJ, PUNCT -> !sentence.lemmas()[before].equals("-") && isInBareList(before, start);
      default -> false;
    };
  }

  /** "The ingredient is garlic" names a kind; "she is mayor" does not. */
  private boolean isDefined(int be) {
    int before = be - 1;
    while (before > 0 && tag(before) == PROPN) {
      before--;
    }
    return before >= 0
        && (tag(before) == NOUN || (before < be - 1 && tag(before) == PartOfSpeech.ADP));
  }

  /** "Rice and beans", but not "a singer and songwriter", whose article is for both. */
  private boolean isInBareList(int joint, int start) {
    if (sentence.labels()[start].startsWith("nsubj")) {
      return true;
    }
    int first = joint;
    while (first > 0
        && (isPart(first - 1, first - 1)
            || tag(first - 1) == PartOfSpeech.CCONJ
            || sentence.lemmas()[first - 1].equals(","))) {
      first--;
    }
    return first == 0
        || sentence.lemmas()[first - 1].equals(":")
        || (tag(first - 1) != PartOfSpeech.PUNCT
            && (tag(first - 1) == PROPN ? tag(joint) != PartOfSpeech.PUNCT : isBare(first)));
  }

  private PartOfSpeech tag(int token) {
    return sentence.partsOfSpeech()[token];
  }
}
