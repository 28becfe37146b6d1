package org.relmine.core.text;

import java.util.Optional;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** Drops what is not prose in the corpus's script, before any time is spent on parsing it. */
public record SentenceFilter(Language language, int minLength, int maxLength, double maxSymbols) {
  /** Japanese prose has a hiragana among this many letters; lists and Chinese do not. */
  private static final int LETTERS_PER_HIRAGANA = 20;

  /** Room for a long web address. */
  private static final int LONGEST_WORD = 500;

  public static SentenceFilter of(Setting.Source settings) {
    return new SentenceFilter(
        ParseSettings.LANGUAGE.from(settings),
        ParseSettings.MIN_LENGTH.from(settings),
        ParseSettings.MAX_LENGTH.from(settings),
        ParseSettings.MAX_SYMBOLS.from(settings));
  }

  /** Why the sentence is dropped, or nothing if it is kept. */
  public Optional<ParseCount> objection(String sentence) {
    int length = sentence.codePointCount(0, sentence.length());
    if ((language == Language.JA ? 2 * length : length) < minLength) {
      return Optional.of(ParseCount.TOO_SHORT);
    }
    if (length > maxLength) {
      return Optional.of(ParseCount.TOO_LONG);
    }
    int letters = 0;
    int typical = 0;
    int symbols = 0;
    int wordStart = 0;
    for (int i = 0; i < sentence.length(); ) {
      int c = sentence.codePointAt(i);
      i += Character.charCount(c);
      wordStart = c == ' ' ? i : wordStart;
      if (language == Language.EN && i - wordStart > LONGEST_WORD) {
        return Optional.of(ParseCount.TOO_LONG);
      }
      if (Character.isLetter(c)) {
        letters++;
        typical += isTypical(c) ? 1 : 0;
      } else if (c != ' ' && c != '\u3000' && !Character.isDigit(c)) {
        symbols++;
      }
    }
    if ((language == Language.JA ? LETTERS_PER_HIRAGANA : 2) * typical <= letters) {
      return Optional.of(ParseCount.OTHER_SCRIPT);
    }
    return symbols > maxSymbols * length
        ? Optional.of(ParseCount.TOO_MANY_SYMBOLS)
        : Optional.empty();
  }

  private boolean isTypical(int letter) {
    return switch (language) {
      case EN ->
          letter < 0x80 || Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
      case JA -> Scripts.isHiragana(letter);
      case OTHER -> true;
    };
  }
}
