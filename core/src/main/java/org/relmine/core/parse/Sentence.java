package org.relmine.core.parse;

/**
 * A parsed sentence, as parallel arrays with one entry per token.
 *
 * @param text the sentence as written
 * @param starts where each token starts in the text, in UTF-16 units
 * @param ends where each token ends, exclusive
 * @param lemmas dictionary forms
 * @param partsOfSpeech universal tags
 * @param tags the language's own tags: Penn Treebank tags for English
 * @param heads the index of each token's head, or {@link #ROOT}
 * @param labels Universal Dependencies relations with their subtypes, such as {@code nsubj:pass}
 */
public record Sentence(
    String text,
    int[] starts,
    int[] ends,
    String[] lemmas,
    PartOfSpeech[] partsOfSpeech,
    String[] tags,
    int[] heads,
    String[] labels) {
  /** The head of a token that has none. */
  public static final int ROOT = -1;

  public int size() {
    return starts.length;
  }

  public String form(int token) {
    return text.substring(starts[token], ends[token]);
  }
}
