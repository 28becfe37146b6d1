package org.relmine.core.parse.english;

import java.util.Arrays;
import java.util.Set;

/**
 * Finds titles in double quotes, such as "Some Like It Hot". Plain-text Wikipedia writes italics
 * that way and the treebanks seldom do, so the tagger and the parser are told that a title is one
 * name and not left to read it as a clause.
 */
final class QuotedTitles {
  static final int QUOTE = Spelling.lower("\"");

  private static final int LONGEST = 16;
  private static final Set<String> ARTICLES = Set.of("The", "A", "An");
  private static final Set<String> SMALL_WORDS =
      Abbreviations.words(
          """
          a an the and or but nor of in on at to for from with by as into upon over vs. v. is n't n’t
          de la le les du des di del der die das und von van et
          """);

  private QuotedTitles() {}

  /**
   * For each token, whether it continues a title: true from the first word to the closing quote.
   * There is one more entry, which is false.
   */
  static boolean[] find(Word[] words, int[] spacing) {
    boolean[] continues = new boolean[words.length + 1];
    for (int open = 0; open < words.length; open++) {
      boolean opens = words[open].lower() == QUOTE && spacing[open] != Tokens.TOUCHES_PREVIOUS;
      int close = opens && !continues[open] ? closingQuote(words, open) : open;
      if (close > open) {
        Arrays.fill(continues, open + 1, close + 1, true);
      }
    }
    return continues;
  }

  /** Whether a word inside a title is tagged as a proper noun. */
  static boolean isName(Word word) {
    return Character.isUpperCase(word.form().codePointAt(0)) && !ARTICLES.contains(word.form());
  }

  private static int closingQuote(Word[] words, int open) {
    boolean named = false;
    for (int i = open + 1; i < Math.min(words.length, open + LONGEST); i++) {
      if (words[i].lower() == QUOTE) {
        return named ? i : open;
      }
      boolean small = Character.isLowerCase(words[i].form().codePointAt(0));
      if (small && (i == open + 1 || !SMALL_WORDS.contains(words[i].form()))) {
        return open;
      }
      named = !small && (named || isName(words[i]));
    }
    return open;
  }
}
