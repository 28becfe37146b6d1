package org.relmine.core.parse.japanese;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/**
 * The classes of Japanese words that JUMAN, IPADIC and UniDic can all tell apart, each with the
 * starts of the tags that stand for it. The longest start that fits a tag decides.
 */
public enum WordClass {
  NOUN(PartOfSpeech.NOUN, "名詞"),
  /** Outside the basic vocabulary of a dictionary that knows few names, and so likely to be one. */
  RARE_NOUN(PartOfSpeech.NOUN, "名詞-普通名詞-基本語彙外 未定義語 未知語 記号-アルファベット 記号-文字"),
  /** Denotes a person: 将軍, 作家. */
  ROLE_NOUN(PartOfSpeech.NOUN, "名詞-普通名詞-人"),
  /** Becomes a verb with する. */
  VERBAL_NOUN(PartOfSpeech.NOUN, "名詞-サ変 名詞-普通名詞-サ変"),
  /** Can stand without a particle, like an adverb: 現在, 同年. */
  TIME_NOUN(PartOfSpeech.NOUN, "名詞-時相名詞 名詞-副詞可能 名詞-普通名詞-副詞可能"),
  /** Has little meaning of its own: こと, ため. */
  FORMAL_NOUN(PartOfSpeech.NOUN, "名詞-形式名詞 名詞-副詞的名詞 名詞-非自立"),
  PERSON(PartOfSpeech.PROPN, "名詞-人名 名詞-固有名詞-人名"),
  PLACE(PartOfSpeech.PROPN, "名詞-地名 名詞-固有名詞-地"),
  OTHER_NAME(PartOfSpeech.PROPN, "名詞-組織名 名詞-固有名詞"),
  NUMBER(PartOfSpeech.NUM, "名詞-数"),
  PRONOUN(PartOfSpeech.PRON, "指示詞-名詞 名詞-代名詞 代名詞"),
  PREFIX(PartOfSpeech.NOUN, "接頭"),
  SUFFIX(PartOfSpeech.NOUN, "接尾辞 名詞-接尾"),
  COUNTER(PartOfSpeech.NOUN, "接尾辞-名詞性名詞助数辞 名詞-接尾-助数詞 接尾辞-名詞的-助数詞"),
  VERB(PartOfSpeech.VERB, "動詞"),
  ADJECTIVE(PartOfSpeech.ADJ, "形容詞 形状詞 名詞-形容動詞語幹 名詞-接尾-形容動詞語幹 接尾辞-形容詞性名詞 接尾辞-形状詞的"),
  ADVERB(PartOfSpeech.ADV, "副詞 指示詞-副詞"),
  DETERMINER(PartOfSpeech.DET, "連体詞 指示詞-連体詞"),
  CONJUNCTION(PartOfSpeech.CCONJ, "接続詞"),
  INTERJECTION(PartOfSpeech.INTJ, "感動詞 フィラー"),
  PARTICLE(PartOfSpeech.ADP, "助詞"),
  COPULA(PartOfSpeech.AUX, "判定詞 助動詞-特殊・ダ 助動詞-特殊・デス 助動詞-助動詞-ダ 助動詞-助動詞-デス"),
  AUXILIARY(
      PartOfSpeech.AUX,
      "助動詞 接尾辞-動詞 接尾辞-形容詞 動詞-接尾 動詞-非自立- 形容詞-非自立- 形状詞-助動詞語幹 名詞-助動詞語幹 名詞-非自立-助動詞語幹"),
  OPENING(PartOfSpeech.PUNCT, "特殊-括弧始 記号-括弧開 補助記号-括弧開"),
  CLOSING(PartOfSpeech.PUNCT, "特殊-括弧終 記号-括弧閉 補助記号-括弧閉"),
  COMMA(PartOfSpeech.PUNCT, "特殊-読点 記号-読点 補助記号-読点"),
  STOP(PartOfSpeech.PUNCT, "特殊-句点 記号-句点 補助記号-句点"),
  SYMBOL(PartOfSpeech.SYM, "特殊 記号 補助記号 空白"),
  UNKNOWN(PartOfSpeech.X, "その他");

  private static final Map<Character, List<Map.Entry<String, WordClass>>> BY_FIRST_LETTER =
      Arrays.stream(values())
          .flatMap(kind -> Arrays.stream(kind.tagStarts.split(" ")).map(s -> Map.entry(s, kind)))
          .sorted(Comparator.comparingInt(start -> -start.getKey().length()))
          .collect(Collectors.groupingBy(start -> start.getKey().charAt(0)));

  private final PartOfSpeech universal;
  private final String tagStarts;

  WordClass(PartOfSpeech universal, String tagStarts) {
    this.universal = universal;
    this.tagStarts = tagStarts;
  }

  /** A tag is a dictionary's fields for part of speech and conjugation, joined by hyphens. */
  static String tag(List<String> fields) {
    String tag = fields.stream().filter(f -> !f.equals("*")).collect(Collectors.joining("-"));
    return tag.isEmpty() ? "_" : tag;
  }

  static WordClass of(String tag) {
    for (Map.Entry<String, WordClass> start :
        BY_FIRST_LETTER.getOrDefault(tag.charAt(0), List.of())) {
      if (tag.startsWith(start.getKey())) {
        return start.getValue();
      }
    }
    return UNKNOWN;
  }

  public static WordClass[] of(Sentence sentence) {
    WordClass[] classes = new WordClass[sentence.size()];
    Arrays.setAll(classes, token -> of(sentence, token));
    return classes;
  }

  /** From the token's universal tag where it has no Japanese one. */
  public static WordClass of(Sentence sentence, int token) {
    WordClass kind = of(sentence.tags()[token]);
    // IPADIC gives this class to the symbols that it lacks.
    if (kind == VERBAL_NOUN
        && !Character.isLetter(sentence.text().codePointAt(sentence.starts()[token]))) {
      return SYMBOL;
    }
    return kind == UNKNOWN ? of(sentence.partsOfSpeech()[token]) : kind;
  }

  private static WordClass of(PartOfSpeech universal) {
    return switch (universal) {
      case PROPN -> OTHER_NAME;
      case AUX -> AUXILIARY;
      case PART, SCONJ -> PARTICLE;
      case PUNCT -> SYMBOL;
      default ->
          Arrays.stream(values()).filter(c -> c.universal == universal).findFirst().orElse(UNKNOWN);
    };
  }

  PartOfSpeech universal() {
    return universal;
  }

  /** Whether it can be part of a compound noun. */
  public boolean isNominal() {
    return compareTo(COUNTER) <= 0;
  }

  public boolean isName() {
    return universal == PartOfSpeech.PROPN;
  }

  public boolean isPredicate() {
    return this == VERB || this == ADJECTIVE;
  }

  public boolean isFunctional() {
    return this == PARTICLE || universal == PartOfSpeech.AUX;
  }

  public boolean isPunctuation() {
    return universal == PartOfSpeech.PUNCT || this == SYMBOL;
  }
}
