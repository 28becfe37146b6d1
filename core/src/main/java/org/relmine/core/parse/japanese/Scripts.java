package org.relmine.core.parse.japanese;

import java.text.Normalizer;

/** The scripts of Japanese text. */
public final class Scripts {
  private Scripts() {}

  public static boolean isHiragana(int c) {
    return c >= 'ぁ' && c <= 'ゟ';
  }

  /** With the mark of a long vowel, but without the middle dot. */
  public static boolean isKatakana(int c) {
    return (c >= 'ァ' && c <= 'ヿ' && c != '・') || (c >= 'ｦ' && c <= 'ﾟ');
  }

  public static boolean isKanji(int c) {
    return (c >= '一' && c <= '\u9FFF') || c == '々' || (c > '々' && Character.isIdeographic(c));
  }

  /** Whether the character belongs to a script that is written without spaces. */
  public static boolean isJapanese(int c) {
    return isHiragana(c) || isKatakana(c) || isKanji(c);
  }

  /** Latin letters and digits in half width, and katakana in full width. */
  public static String usualWidth(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= '\uF900' || text.charAt(i) == '\u3000') {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
      }
    }
    return text;
  }
}
