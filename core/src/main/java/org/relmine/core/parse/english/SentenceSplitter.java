package org.relmine.core.parse.english;

import static org.relmine.core.parse.english.Characters.at;
import static org.relmine.core.parse.english.Characters.skip;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits a paragraph into sentences, in time linear in its length. */
final class SentenceSplitter {
  /** A bracket that stays open for longer than this is taken for a typing error. */
  private static final int LONGEST_ASIDE = 120;

  /** Capitalised, these are seldom part of a name, so they show that an abbreviation came last. */
  private static final Set<String> OPENERS =
      Abbreviations.words(
          """
          A An The This That These Those There He She It They We You I His Her Its Their Our My In On
          At By For From With As After Before During Since Although Though While When Where If Because
          However But And Also Then Later Today Some Many Most Other Both Each All One Despite
          According Following Under Among Between Such What Who How Why Thus Instead Several
          """);

  private SentenceSplitter() {}

  static List<String> split(String text) {
    List<String> sentences = new ArrayList<>();
    int start = 0;
    int asideEnd = 0;
    int index = 0;
    while (index < text.length()) {
      char c = text.charAt(index);
      if (c == '(' && index >= asideEnd) {
        asideEnd = asideEnd(text, index);
      }
      if (!Characters.isTerminator(c)) {
        index++;
        continue;
      }
      int end = skip(text, index, d -> Characters.isTerminator(d) || Characters.isCloser(d));
      if (end >= asideEnd && endsSentence(text, index, end)) {
        addTrimmed(text, start, end, sentences);
        start = end;
      }
      index = end;
    }
    addTrimmed(text, start, text.length(), sentences);
    return sentences;
  }

  private static int asideEnd(String text, int open) {
    String ahead = text.substring(open, Math.min(text.length(), open + LONGEST_ASIDE));
    return open + ahead.indexOf(')') + 1;
  }

  private static boolean endsSentence(String text, int stop, int end) {
    int nextStart = skip(text, end, Characters::isSpace);
    int next = at(text, nextStart);
    if (nextStart == end || ",;:.)]–—-".indexOf(next) >= 0) {
      return false;
    }
    int wordStart = skip(text, nextStart, c -> "\"'“‘«([".indexOf(c) >= 0);
    int initial = at(text, wordStart);
    if (Character.isLowerCase(initial) && !Character.isUpperCase(at(text, wordStart + 1))) {
      return false;
    }
    if (text.charAt(stop) != '.' || at(text, stop + 1) == '.') {
      // Titles end in these marks too: "Help!" (1965).
      return Character.isLetterOrDigit(initial) && next != '(';
    }
    String word = wordBefore(text, stop);
    if (!Abbreviations.ownsStop(word, next)) {
      return true;
    }
    int wordEnd = skip(text, wordStart, Character::isLetter);
    return !Abbreviations.isLeading(word)
        && at(text, wordEnd) != '.'
        && OPENERS.contains(text.substring(wordStart, wordEnd));
  }

  private static String wordBefore(String text, int stop) {
    int start = stop;
    while (start > 0 && stop - start <= Abbreviations.LONGEST) {
      int c = text.codePointBefore(start);
      boolean inside = c == '.' || c == '°' || Characters.isApostrophe(c);
      if (!Character.isLetterOrDigit(c) && !(inside && !Characters.isSpace(at(text, start - 2)))) {
        break;
      }
      start -= Character.charCount(c);
    }
    return text.substring(start, stop);
  }

  private static void addTrimmed(String text, int from, int to, List<String> sentences) {
    int start = skip(text, from, Characters::isSpace);
    int end = to;
    while (end > start && Characters.isSpace(text.charAt(end - 1))) {
      end--;
    }
    if (start < end) {
      sentences.add(text.substring(start, end));
    }
  }
}
