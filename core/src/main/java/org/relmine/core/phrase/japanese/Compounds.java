package org.relmine.core.phrase.japanese;

import java.util.ArrayList;
import java.util.List;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Brackets;
import org.relmine.core.parse.japanese.Bunsetsu;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.Span;

/** Finds the titles and compound nouns of a sentence, outside its asides. */
final class Compounds {
  private static final int MAX_TITLE = 40;
  private static final int MAX_QUOTED_NAME = 20;

  private final Sentence sentence;
  private final WordClass[] classes;
  private final boolean[] opensBunsetsu;
  private final Names names;
  private final List<Span> found = new ArrayList<>();

  Compounds(Sentence sentence) {
    this.sentence = sentence;
    classes = WordClass.of(sentence);
    names = new Names(sentence, classes);
    opensBunsetsu = new boolean[sentence.size()];
    Bunsetsu.of(sentence).forEach(bunsetsu -> opensBunsetsu[bunsetsu.start()] = true);
  }

  List<Span> find() {
    for (int token = 0; token < sentence.size(); ) {
      token = isPart(token) ? addCompound(token) : addBracketed(token);
    }
    return found;
  }

  /** Returns the token at which to go on. */
  private int addBracketed(int token) {
    String text = sentence.text();
    int start = sentence.starts()[token];
    int closing = classes[token].isPunctuation() ? Brackets.closing(text, start) : -1;
    if (closing < 0) {
      return token + 1;
    }
    int end = token + 1;
    while (end < sentence.size() && sentence.ends()[end] <= closing) {
      end++;
    }
    if (Brackets.parenthesisStep(text.charAt(start)) > 0) {
      return token == 0 ? 1 : end;
    }
    if (end > token + 1 && isTitle(token + 1, end, text.charAt(start), closing)) {
      found.add(new Span(token + 1, end, names.text(token + 1, end), true));
      return end;
    }
    return token + 1;
  }

  /** 「」 also hold speech, which is long, has punctuation, or is followed by と. */
  private boolean isTitle(int start, int end, char bracket, int closing) {
    int length = closing - sentence.starts()[start];
    if (bracket == '『' || bracket == '《') {
      return length <= MAX_TITLE;
    }
    boolean clause = false;
    for (int token = start; token < end; token++) {
      if (classes[token] == WordClass.COMMA || classes[token] == WordClass.STOP) {
        return false;
      }
      clause |= classes[token].isFunctional() || classes[token] == WordClass.VERB;
    }
    return length <= MAX_QUOTED_NAME && !(clause && sentence.text().startsWith("と", closing + 1));
  }

  /** Pieces of names get every kind of tag, so anything without hiragana counts. */
  private boolean isPart(int token) {
    if (token >= sentence.size() || classes[token].isPunctuation()) {
      return false;
    }
    if (classes[token].isNominal()
        && classes[token] != WordClass.FORMAL_NOUN
        && classes[token] != WordClass.PRONOUN) {
      return true;
    }
    return !Scripts.isHiragana(lastChar(token));
  }

  private int addCompound(int start) {
    int end = start + 1;
    while (true) {
      if (isPart(end) && (!opensBunsetsu[end] || isFragment(start, end))) {
        end++;
      } else if (isPart(end + 1) && joinsForeignWords(end)) {
        end += 2;
      } else {
        break;
      }
    }
    boolean beforeParticle = end < sentence.size() && classes[end] == WordClass.PARTICLE;
    if (sentence.partsOfSpeech()[end - 1] == PartOfSpeech.VERB && !beforeParticle) {
      return end;
    }
    if (end + 1 < sentence.size()
        && sentence.form(end).equals("の")
        && Names.isEvent(names.text(start, end + 2))
        && !isPart(end + 2)
        && names.isName(start, end)) {
      found.add(new Span(start, end + 2, names.text(start, end + 2), true));
      return end + 2;
    }
    names.divide(start, end, found);
    return end;
  }

  /** The parser may take a kanji of a name for a word of its own: 後 in 後醍醐天皇, 通 in 藤原頼通. */
  private boolean isFragment(int start, int end) {
    if (isKanji(end - 1) && end - 1 == start) {
      return classes[start] != WordClass.ROLE_NOUN
          && (start == 0 || classes[start - 1] != WordClass.DETERMINER);
    }
    return (isKanji(end - 1) && classes[end - 1].isPredicate())
        || (isKanji(end) && !classes[end].isNominal() && classes[end - 1] == WordClass.PERSON);
  }

  private boolean isKanji(int token) {
    return sentence.ends()[token] - sentence.starts()[token] == 1
        && Scripts.isKanji(lastChar(token));
  }

  /** As in フランツ・カフカ. Between kanji, the dot separates the items of a list. */
  private boolean joinsForeignWords(int token) {
    char before = lastChar(token - 1);
    char after = sentence.text().charAt(sentence.starts()[token + 1]);
    return sentence.ends()[token] - sentence.starts()[token] == 1
        && "・･=＝゠-－&＆.．'".indexOf(lastChar(token)) >= 0
        && !opensBunsetsu[token + 1]
        && !Scripts.isKanji(before)
        && !Scripts.isKanji(after);
  }

  private char lastChar(int token) {
    return sentence.text().charAt(sentence.ends()[token] - 1);
  }
}
