package org.relmine.core.words;

/** What the words and compose stages count. */
public enum WordCount {
  /** Words with a vector. */
  WORDS,
  /** Those of them that are entities. */
  ENTITIES,
  WORD_DIMENSIONS,
  /** A cosine that leaves a pattern about as many neighbours as the join keeps, in hundredths. */
  NEAR_HUNDREDTHS
}
