package org.relmine.core.parse.japanese;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;

/** Cuts a paragraph after its stops, but not within brackets: 「雨だ。帰ろう。」と言った。 is one sentence. */
final class SentenceSplitter {
  private static final String STOPS = "。｡．.！!？?";

  private SentenceSplitter() {}

  static List<String> split(String paragraph) {
    List<String> sentences = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < paragraph.length(); at++) {
      char c = paragraph.charAt(at);
      if (Scripts.isJapanese(c)) {
        continue;
      }
      int closing = Brackets.closing(paragraph, at);
      int last = closing >= 0 ? closing : lastOfEnding(paragraph, at);
      boolean ends =
          closing >= 0
              ? isWholeQuotation(paragraph, start, at, closing)
              : isStop(c) && endsSentence(paragraph, at, last + 1);
      if (ends) {
        add(paragraph.substring(start, last + 1), sentences);
        start = last + 1;
      }
      at = last;
    }
    add(paragraph.substring(start), sentences);
    return sentences;
  }

  private static void add(String text, List<String> sentences) {
    String sentence = CharMatcher.whitespace().trimFrom(text);
    if (!sentence.isEmpty()) {
      sentences.add(sentence);
    }
  }

  private static boolean isStop(char c) {
    return STOPS.indexOf(c) >= 0;
  }

  /** Takes in the further stops and stray closing brackets after a stop. */
  private static int lastOfEnding(String text, int at) {
    int last = at;
    while (isStop(text.charAt(at))
        && (isStop(charAt(text, last + 1)) || Brackets.isClosing(charAt(text, last + 1)))) {
      last++;
    }
    return last;
  }

  /** A bracket that is all of the sentence so far, ends in a stop, and has no particle after it. */
  private static boolean isWholeQuotation(String text, int start, int opening, int closing) {
    char next = charAt(text, closing + 1);
    return "。｡".indexOf(text.charAt(closing - 1)) >= 0
        && text.substring(start, opening).isBlank()
        && !Scripts.isHiragana(next)
        && !isStop(next)
        && next != '、';
  }

  private static boolean endsSentence(String text, int stop, int after) {
    char next = charAt(text, after);
    char second = charAt(text, after + 1);
    // Names can end in a stop: モーニング娘。の曲, Yahoo!が.
    if (next == '、'
        || ("のをにはがとで".indexOf(next) >= 0 && !Scripts.isHiragana(second) && second != '、')) {
      return false;
    }
    char before = charAt(text, stop - 1);
    return switch (text.charAt(stop)) {
      case '。', '｡' -> true;
      case '．', '.' ->
          Scripts.isHiragana(before)
              || Brackets.isClosing(before)
              || (Scripts.isJapanese(before) && (text.charAt(stop) == '．' || next == ' '));
      default ->
          Scripts.isHiragana(before) || (Scripts.isJapanese(before) && !Scripts.isHiragana(next));
    };
  }

  private static char charAt(String text, int at) {
    return at >= 0 && at < text.length() ? text.charAt(at) : ' ';
  }
}
