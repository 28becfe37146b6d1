package org.relmine.core.pattern.english;

/** The part that a word plays for its head, in the order in which English words them. */
enum Role {
  SUBJECT,
  POSSESSOR,
  /** A name before a noun: "a Beatles song". */
  COMPOUND,
  INDIRECT,
  OBJECT,
  /** What "be", "become" or "call" says that something is. */
  COMPLEMENT,
  /** A direction or manner: "lies north of". */
  ADVERB,
  /** Follows a preposition. */
  OBLIQUE,
  /** A verb that completes another: "began to write". */
  CLAUSE,
  /** A participle or infinitive after a noun: "a novel written by". */
  MODIFIER,
  /** Any other arc of an unresolved tree. */
  OTHER;

  boolean precedesHead() {
    return compareTo(COMPOUND) <= 0;
  }
}
