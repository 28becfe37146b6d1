package org.relmine.core.text;

import java.util.Optional;

/** Drops what is not prose in the corpus's script, before any time is spent on parsing it. */
public record SentenceFilter(int minLength, int maxLength, double maxSymbols) {
  /** Why the sentence is dropped, or nothing if it is kept. */
  public Optional<ParseCount> objection(String sentence) {
    int length = sentence.codePointCount(0, sentence.length());
    if (length < minLength) {
      return Optional.of(ParseCount.TOO_SHORT);
    }
    if (length > maxLength) {
      return Optional.of(ParseCount.TOO_LONG);
    }
    int letters = 0;
    int latin = 0;
    int symbols = 0;
    for (int i = 0; i < sentence.length(); ) {
      int c = sentence.codePointAt(i);
      i += Character.charCount(c);
      if (Character.isLetter(c)) {
        letters++;
        if (c < 0x80 || Character.UnicodeScript.of(c) == Character.UnicodeScript.LATIN) {
          latin++;
        }
      } else if (c != ' ' && !Character.isDigit(c)) {
        symbols++;
      }
    }
    if (2 * latin <= letters) {
      return Optional.of(ParseCount.OTHER_SCRIPT);
    }
    return symbols > maxSymbols * length
        ? Optional.of(ParseCount.TOO_MANY_SYMBOLS)
        : Optional.empty();
  }
}
