package org.relmine.core.phrase;

/**
 * Tokens that act as one noun.
 *
 * @param end one past the last token
 * @param text the entity that they stand for: a name as written, or common nouns in lower case
 * @param namedIn for a {@link Sort#REFERENCE}, the index of the document's sentence with the name
 * @param type the tag that a tagger gave them, or empty
 */
public record Span(int start, int end, String text, Sort sort, int namedIn, String type) {
  /** How the tokens pick out their entity. */
  public enum Sort {
    /** They are, or hold, a proper name. */
    NAME,
    /** They refer to a name that came before: "she", "the album". */
    REFERENCE,
    /** They are a bare noun for a kind of thing: "garlic", "tomatoes". */
    KIND,
    COMMON
  }

  public Span(int start, int end, String text, Sort sort, int namedIn) {
    this(start, end, text, sort, namedIn, "");
  }

  public Span(int start, int end, String text, Sort sort) {
    this(start, end, text, sort, -1);
  }

  public Span(int start, int end, String text, boolean name) {
    this(start, end, text, name ? Sort.NAME : Sort.COMMON);
  }

  /** Whether the text is a proper name. */
  public boolean name() {
    return sort == Sort.NAME || sort == Sort.REFERENCE;
  }

  /** Whether it says by itself which thing is meant, as {@code pairs.names} asks. */
  public boolean specific() {
    return sort != Sort.COMMON;
  }

  Span join(Span next) {
    return new Span(start, next.end, PhraseJoiner.join(text, next.text), name() || next.name());
  }
}
