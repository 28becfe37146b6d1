package org.relmine.core.phrase;

/**
 * Tokens that act as one noun.
 *
 * @param end one past the last token
 * @param text a name as written, or common nouns as lower-case lemmas
 * @param name whether it is, or holds, a proper name
 */
public record Span(int start, int end, String text, boolean name) {
  Span join(Span next) {
    return new Span(start, next.end, PhraseJoiner.join(text, next.text), name || next.name);
  }
}
