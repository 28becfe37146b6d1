package org.relmine.core.phrase;

/**
 * Shuffle keys that sort a word's own count directly ahead of its bigrams, so that a reducer can
 * pair the two while holding one number. Words hold no tab.
 */
public final class BigramKeys {
  public static final char SEPARATOR = '\t';
  private static final char WORD_IS_LEFT = '>';
  private static final char WORD_IS_RIGHT = '<';

  private BigramKeys() {}

  public static String word(String word) {
    return word + SEPARATOR;
  }

  public static String underLeft(String left, String right) {
    return left + SEPARATOR + WORD_IS_LEFT + right;
  }

  public static String underRight(String left, String right) {
    return right + SEPARATOR + WORD_IS_RIGHT + left;
  }

  /** The word that the key sorts under. */
  public static String owner(String key) {
    return key.substring(0, key.indexOf(SEPARATOR));
  }

  public static String partner(String key) {
    return key.substring(key.indexOf(SEPARATOR) + 2);
  }

  public static boolean ownerIsLeft(String key) {
    return key.charAt(key.indexOf(SEPARATOR) + 1) == WORD_IS_LEFT;
  }
}
