package org.relmine.core.parse.japanese;

import java.text.Normalizer;
import java.util.Arrays;

/**
 * Text as the dictionary spells it: in full width, one char for each character, and with the place
 * that each came from. Marks that do not change a word, such as variation selectors, are left out.
 */
final class Spelling {
  static final char SPACE = '\u3000';

  /** Stand-ins that are in no word. */
  private static final char RARE_KANJI = '\u3402';

  private static final char RARE_SYMBOL = '〓';

  char[] chars = new char[256];
  int[] starts = new int[chars.length];
  int[] ends = new int[chars.length];
  int length;

  void clear() {
    length = 0;
  }

  void append(String text, int from, int to) {
    int needed = length + to - from;
    if (needed > chars.length) {
      chars = Arrays.copyOf(chars, 2 * needed);
      starts = Arrays.copyOf(starts, chars.length);
      ends = Arrays.copyOf(ends, chars.length);
    }
    for (int at = from; at < to; ) {
      int c = text.codePointAt(at);
      int end = at + Character.charCount(c);
      if (isMark(c) && length > 0 && ends[length - 1] == at && chars[length - 1] != SPACE) {
        chars[length - 1] = withMark(chars[length - 1], c);
      } else {
        chars[length] = fullWidth(c);
        starts[length++] = at;
      }
      ends[length - 1] = end;
      at = end;
    }
  }

  private static boolean isMark(int c) {
    if (c < 0x300 || (c >= 'ァ' && c <= '\u9FFF')) {
      return false;
    }
    return c == 'ﾞ' || c == 'ﾟ' || Character.getType(c) == Character.NON_SPACING_MARK;
  }

  private static char withMark(char base, int mark) {
    return Normalizer.normalize(base + Character.toString(mark), Normalizer.Form.NFKC).charAt(0);
  }

  private static char fullWidth(int c) {
    if (c > SPACE && c < '\uD800') {
      return (char) c;
    }
    if (c > ' ' && c <= '~') {
      return (char) (c - '!' + '！');
    }
    if (c >= '｡' && c <= 'ﾝ') {
      return Scripts.usualWidth(Character.toString(c)).charAt(0);
    }
    if (Character.isSpaceChar(c)
        || Character.isISOControl(c)
        || Character.getType(c) == Character.FORMAT) {
      return SPACE;
    }
    return Character.isBmpCodePoint(c) ? (char) c : Scripts.isKanji(c) ? RARE_KANJI : RARE_SYMBOL;
  }
}
