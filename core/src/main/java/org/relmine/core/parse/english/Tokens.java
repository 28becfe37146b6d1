package org.relmine.core.parse.english;

import java.util.function.Function;

/**
 * A sentence's words with their typography.
 *
 * @param spacing which neighbours each token touches
 * @param enclosure bit 0 is set after an opening double quote, bit 1 after an opening bracket; both
 *     hold up to and including the closing mark
 * @param inTitle see {@link QuotedTitles#find}
 * @param casing whether few, some or most of the words have capitals, as in a heading
 */
record Tokens(Word[] words, int[] spacing, int[] enclosure, boolean[] inTitle, int casing) {
  static final int TOUCHES_PREVIOUS = 1;
  private static final int TOUCHES_NEXT = 2;

  private static final int OPENING_BRACKET = Spelling.lower("(");
  private static final int CLOSING_BRACKET = Spelling.lower(")");

  static Tokens of(String text, int[] starts, int[] ends, Function<String, Word> lexicon) {
    int size = starts.length;
    Word[] words = new Word[size];
    int[] spacing = new int[size];
    int[] enclosure = new int[size];
    int quoted = 0;
    int brackets = 0;
    int capitals = 0;
    int smalls = 0;
    for (int i = 0; i < size; i++) {
      words[i] = lexicon.apply(text.substring(starts[i], ends[i]));
      if (i > 0 && ends[i - 1] == starts[i]) {
        spacing[i - 1] |= TOUCHES_NEXT;
        spacing[i] |= TOUCHES_PREVIOUS;
      }
      enclosure[i] = quoted | (brackets > 0 ? 2 : 0);
      int lower = words[i].lower();
      quoted ^= lower == QuotedTitles.QUOTE ? 1 : 0;
      brackets += lower == OPENING_BRACKET ? 1 : lower == CLOSING_BRACKET && brackets > 0 ? -1 : 0;
      int initial = Characters.at(text, starts[i]);
      capitals += Character.isUpperCase(initial) ? 1 : 0;
      smalls += Character.isLowerCase(initial) ? 1 : 0;
    }
    int casing = capitals == 0 ? 0 : capitals > 2 * smalls ? 2 : 1;
    return new Tokens(words, spacing, enclosure, QuotedTitles.find(words, spacing), casing);
  }

  int size() {
    return words.length;
  }

  Word word(int index) {
    return index >= 0 && index < words.length ? words[index] : Word.NONE;
  }
}
