package org.relmine.core.parse.english;

import java.util.function.IntPredicate;

/** The classes of character that the splitter and the tokeniser agree on. */
final class Characters {
  private Characters() {}

  /** Includes no-break and zero-width spaces, the byte order mark and control characters. */
  static boolean isSpace(int c) {
    return c <= ' '
        || (c >= 0x7F && (c <= 0xA0 || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF));
  }

  /** Whether the character belongs to the one before it, as accents and direction marks do. */
  static boolean isAttached(int c) {
    if (c < 0x80) {
      return false;
    }
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.ENCLOSING_MARK ->
          true;
      case Character.FORMAT -> !isSpace(c);
      case Character.MODIFIER_SYMBOL -> Character.isSupplementaryCodePoint(c);
      default -> false;
    };
  }

  static boolean isApostrophe(int c) {
    return c == '\'' || c == '’';
  }

  static boolean isTerminator(int c) {
    return c == '.' || c == '!' || c == '?' || c == '…';
  }

  static boolean isCloser(int c) {
    return "\"'”’»)]}".indexOf(c) >= 0;
  }

  /** The code point at the index, or a space outside the text. */
  static int at(String text, int index) {
    return index >= 0 && index < text.length() ? text.codePointAt(index) : ' ';
  }

  /** The first index from the given one whose code point fails the test, or the text's length. */
  static int skip(String text, int from, IntPredicate test) {
    int index = from;
    while (index < text.length()) {
      int c = text.codePointAt(index);
      if (!test.test(c)) {
        break;
      }
      index += Character.charCount(c);
    }
    return index;
  }
}
