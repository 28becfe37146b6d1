package org.relmine.core.phrase.japanese;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.parse.japanese.Vocabulary;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.phrase.Span;

/** Tells names from other compounds, and from the words that are written together with them. */
final class Names {
  /** They follow a name without being part of it. */
  private static final Pattern TRAILER =
      Pattern.compile(
          "(?:ら|たち|達|等|さん|様|自身|本人|自ら|出身|生まれ|在住|所属|所蔵|主演|原作|主催|付近|周辺|近郊|近く|郊外|沿い|沿岸|以外|以降|以来|以後|以前"
              + "|各地|全[土域体]|一帯|[東西南北中]+央?[部端方岸麓側]|配下|門下|傘下|旗下|麾下|死後|没後|創建|建立|ゆかり|など|方面|そば)$");

  private static final Pattern PLACE_WITH_INSIDE = Pattern.compile("..[都道府県市区町村郡州国寺社城]内$");

  private static final Pattern NAME_ENDING =
      Pattern.compile("..(?:[寺院宮城山川湖島駅藩党宗県市町村郡]|神社|大社|天皇|上皇|法皇|親王|皇后|皇子|皇女|大学|物語|日記|戦争|事件|条約|幕府)$");

  /** Times, amounts and kinds. */
  private static final Pattern NO_NAME =
      Pattern.compile(
          "^[同各両諸当他約翌]|(?:時代|[初前中後末]期|初頭|年間|世紀|年代?|年度|頃|ごろ|[的系風式性製用化]|.[ァ-ー国本]人|[0-9一二三四五六七八九十元][月日時歳人名回位代万石]目?[前後末]?)$|^(?:[0-9,.]+|明治|大正|昭和|平成|令和)$");

  private static final Pattern EVENT = Pattern.compile(".+の(?:変|乱|戦い|役|陣|合戦|改新|大獄)");

  private static final String TITLE_ENDS = "主王臣将軍官督者";
  private static final Set<String> ADVERBS =
      Set.of("現在", "当時", "同年", "翌年", "当初", "以後", "以降", "晩年", "後年");

  private final Sentence sentence;
  private final WordClass[] classes;

  Names(Sentence sentence, WordClass[] classes) {
    this.sentence = sentence;
    this.classes = classes;
  }

  static boolean isEvent(String text) {
    return EVENT.matcher(text).matches();
  }

  /** In the usual width, and with spaces only between Latin words. */
  String text(int start, int end) {
    String text = Scripts.usualWidth(sentence.form(start));
    for (int token = start + 1; token < end; token++) {
      String form = Scripts.usualWidth(sentence.form(token));
      boolean spaced = sentence.starts()[token] > sentence.ends()[token - 1];
      text = spaced ? PhraseJoiner.join(text, form) : text + form;
    }
    return text;
  }

  /** Adds the compound, or the name within it: 足利義満 of 3代将軍足利義満ら. */
  void divide(int start, int end, List<Span> found) {
    int first = afterDescription(start, end);
    int last = beforeTrailer(first, end);
    if (isName(first, last)) {
      found.add(new Span(first, last, text(first, last), true));
    } else if (classes[end - 1].isNominal()
        && classes[end - 1] != WordClass.NUMBER
        && classes[end - 1] != WordClass.COUNTER
        && classes[end - 1] != WordClass.FORMAL_NOUN
        && classes[end - 1] != WordClass.PRONOUN) {
      found.add(new Span(start, end, text(start, end), false));
    }
  }

  private int afterDescription(int start, int end) {
    for (int token = end - 1; token > start; token--) {
      WordClass before = classes[token - 1];
      boolean describes =
          switch (before) {
            case ROLE_NOUN -> length(token - 1, token) > 1 || token - 1 == start;
            case COUNTER -> token - 1 > start && "年月日代".contains(sentence.form(token - 1));
            case TIME_NOUN -> token - 1 == start && length(start, token) > 1;
            case NOUN, RARE_NOUN, VERBAL_NOUN ->
                classes[token] == WordClass.PERSON
                    && length(token - 1, token) > 1
                    && length(token, end) > 3
                    && Scripts.isKanji(sentence.text().charAt(sentence.starts()[token] - 1));
            default -> false;
          };
      boolean titled =
          classes[token] == WordClass.PERSON
              && length(start, token) > 1
              && length(token, end) > 2
              && TITLE_ENDS.indexOf(sentence.text().charAt(sentence.ends()[token - 1] - 1)) >= 0;
      if (titled || (token == start + 1 && ADVERBS.contains(sentence.form(start)))) {
        return token;
      }
      if (describes
          && (classes[token].isName() || classes[token] == WordClass.RARE_NOUN)
          && length(token, end) > 1) {
        return token;
      }
    }
    return start;
  }

  private int beforeTrailer(int start, int end) {
    for (int token = Math.max(start + 1, end - 3); token < end; token++) {
      if (length(start, token) > 1 && TRAILER.matcher(written(token, end)).matches()) {
        return token;
      }
    }
    String last = sentence.form(end - 1);
    // After a surname alone, or a place and a surname, 氏 may mean the clan.
    boolean polite =
        last.equals("氏")
            && length(start, end) > 4
            && (classes[start] == WordClass.PERSON
                || !Scripts.isKanji(sentence.text().charAt(sentence.starts()[start])));
    boolean inside = last.equals("内") && PLACE_WITH_INSIDE.matcher(written(start, end)).find();
    return end - start > 1 && (polite || inside) ? end - 1 : end;
  }

  boolean isName(int start, int end) {
    if (length(start, end) < 2) {
      return false;
    }
    Set<String> common = Vocabulary.shipped().common();
    boolean listed = false;
    boolean evidence = false;
    for (int token = start; token < end; token++) {
      // The class of a word in katakana or Latin letters may be a guess.
      listed |=
          classes[token].isName()
              && Scripts.isKanji(sentence.text().charAt(sentence.starts()[token]));
      evidence |=
          (classes[token].isName() || classes[token] == WordClass.RARE_NOUN)
              && !common.contains(sentence.form(token));
      evidence |= token > start && isLoneKanji(token - 1) && isLoneKanji(token);
    }
    if (!listed && !evidence && end - start == 1) {
      return false;
    }
    String text = text(start, end);
    return (listed || NAME_ENDING.matcher(text).find() || (evidence && !common.contains(text)))
        && !NO_NAME.matcher(text).find();
  }

  /** A name that the dictionary lacks falls apart into these. */
  private boolean isLoneKanji(int token) {
    return length(token, token + 1) == 1
        && Scripts.isKanji(sentence.text().charAt(sentence.starts()[token]))
        && classes[token] != WordClass.NUMBER
        && classes[token] != WordClass.COUNTER
        && classes[token] != WordClass.SUFFIX;
  }

  private String written(int start, int end) {
    return sentence.text().substring(sentence.starts()[start], sentence.ends()[end - 1]);
  }

  private int length(int start, int end) {
    return sentence.ends()[end - 1] - sentence.starts()[start];
  }
}
