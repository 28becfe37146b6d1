package org.relmine.core.parse.japanese;

/**
 * A word where it stands in a sentence.
 *
 * @param end exclusive, in UTF-16 units
 */
record Morpheme(int start, int end, String lemma, String tag, WordClass kind) {
  /** A token that starts in this word. What is cut off an inflected word is an auxiliary. */
  Morpheme recut(int from, int to, String form) {
    boolean inflected =
        kind.isPredicate() || kind == WordClass.AUXILIARY || kind == WordClass.COPULA;
    if (inflected && from > start) {
      return new Morpheme(from, to, form, "助動詞", WordClass.AUXILIARY);
    }
    return new Morpheme(from, to, inflected && to <= end ? lemma : form, tag, kind);
  }
}
