package org.relmine.core.parse.english;

import it.unimi.dsi.fastutil.HashCommon;

/** Hashes of a word's letters. All digits are alike, and so are all styles of a quote or dash. */
final class Spelling {
  private Spelling() {}

  static int exact(String form) {
    int hash = 0;
    for (int i = 0; i < form.length(); i++) {
      hash = extend(hash, plain(form.charAt(i)));
    }
    return hash;
  }

  static int lower(String form) {
    return lower(form, 0, form.length());
  }

  private static int lower(String form, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = extend(hash, Character.toLowerCase(plain(form.charAt(i))));
    }
    return hash;
  }

  static int prefix(String form, int length) {
    return lower(form, 0, Math.min(length, form.length()));
  }

  static int suffix(String form, int length) {
    return lower(form, Math.max(0, form.length() - length), form.length());
  }

  /** The runs of capitals, small letters, digits and marks: "McCoy" and "DeVito" share a shape. */
  static int shape(String form) {
    int hash = form.length() == 1 ? 1 : 0;
    int previous = -1;
    for (int i = 0; i < form.length(); i++) {
      char c = form.charAt(i);
      int kind = Character.isUpperCase(c) ? 'X' : Character.isLetter(c) ? 'x' : plain(c);
      hash = kind == previous ? hash : extend(hash, kind);
      previous = kind;
    }
    return hash;
  }

  static int extend(int hash, int value) {
    return HashCommon.mix(hash + value + 1);
  }

  private static char plain(char c) {
    if (c < 0x80) {
      return c >= '0' && c <= '9' ? '0' : c;
    }
    return switch (c) {
      case '‘', '’' -> '\'';
      case '“', '”', '«', '»', '„' -> '"';
      case '‐', '‑' -> '-';
      default -> c;
    };
  }
}
