package org.relmine.core.tag;

import com.google.common.base.CharMatcher;
import it.unimi.dsi.fastutil.HashCommon;
import java.text.Normalizer;
import java.util.Locale;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.WordTraits;

/** The hashes that a form gives to features, whatever its context. */
record Word(int form, int shape, int[] prefixes, int[] suffixes, int[] pieces, WordTraits traits) {
  /** Stands beyond both ends of a sentence. */
  static final Word NONE =
      new Word(-1, -1, new int[4], new int[4], new int[0], new WordTraits(-1, -1, -1, -1));

  private static final int MAX_PIECES = 8;

  static Word of(String written, Parser parser) {
    String text = Normalizer.normalize(written, Normalizer.Form.NFKC);
    String plain = CharMatcher.inRange('0', '9').replaceFrom(text.toLowerCase(Locale.ROOT), '0');
    int[] prefixes = new int[4];
    int[] suffixes = new int[4];
    for (int i = 0; i < prefixes.length; i++) {
      int length = Math.min(i + 1, plain.length());
      prefixes[i] = plain.substring(0, length).hashCode();
      suffixes[i] = plain.substring(plain.length() - length).hashCode();
    }
    int[] pieces =
        plain.codePoints().filter(Character::isIdeographic).distinct().limit(MAX_PIECES).toArray();
    return new Word(
        plain.hashCode(), shape(text), prefixes, suffixes, pieces, parser.traits(written));
  }

  /** The runs of capitals, small letters, digits, marks and each other script. */
  private static int shape(String text) {
    int hash = text.length() == 1 ? 1 : 0;
    int previous = -1;
    for (int c : text.codePoints().toArray()) {
      int kind = c == 'ー' ? previous : kind(c);
      hash = kind == previous ? hash : HashCommon.mix(hash + kind);
      previous = kind;
    }
    return hash;
  }

  private static int kind(int c) {
    if (Character.isUpperCase(c) || Character.isLowerCase(c)) {
      return Character.isUpperCase(c) ? 'X' : 'x';
    }
    return Character.isLetter(c)
        ? Character.UnicodeScript.of(c).name().hashCode()
        : Character.isDigit(c) ? '0' : c;
  }
}
