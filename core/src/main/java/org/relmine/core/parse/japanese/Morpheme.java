package org.relmine.core.parse.japanese;

/**
 * A word where it stands in a sentence.
 *
 * @param end exclusive, in UTF-16 units
 */
record Morpheme(int start, int end, String lemma, String tag, WordClass kind) {}
