package org.relmine.core.parse.japanese;

/**
 * A word of the text with the reading that the tokeniser chose.
 *
 * @param word the entry's hash, or that of the spelling if the dictionary lacks the word
 * @param first the first character, in full width
 * @param last the last character, in full width
 * @param spaced whether a space comes before it
 */
record Token(int start, int end, Entry entry, int word, char first, char last, boolean spaced) {
  WordClass kind() {
    return entry.kind();
  }

  Morpheme in(String text) {
    String lemma = entry.lemma().isEmpty() ? text.substring(start, end) : entry.lemma();
    return new Morpheme(start, end, lemma, entry.tag(), entry.kind());
  }
}
