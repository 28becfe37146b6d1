package org.relmine.core.parse.japanese;

/** The kinds of full-width character by which a word that the dictionary lacks is guessed. */
enum CharacterKind {
  KANJI('漢'),
  HIRAGANA('あ'),
  KATAKANA('ア'),
  LETTER('Ａ'),
  DIGIT('１'),
  SYMBOL('＃');

  final char example;

  CharacterKind(char example) {
    this.example = example;
  }

  static CharacterKind of(char c) {
    if (Scripts.isHiragana(c)) {
      return HIRAGANA;
    }
    if (Scripts.isKatakana(c)) {
      return KATAKANA;
    }
    if (Character.isDigit(c) || isKanjiNumeral(c)) {
      return DIGIT;
    }
    return Scripts.isKanji(c) ? KANJI : Character.isLetter(c) ? LETTER : SYMBOL;
  }

  private static boolean isKanjiNumeral(char c) {
    return switch (c) {
      case '〇', '一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '百', '千', '万', '億', '兆' -> true;
      default -> false;
    };
  }

  /** Whether a whole run of such characters may be a word, whatever the dictionary holds. */
  boolean formsRuns() {
    return this == KATAKANA || this == LETTER || this == DIGIT;
  }
}
