package org.relmine.core.join;

/** What the join counts. */
public enum JoinCount {
  VECTORS,
  DIMENSIONS,
  /** The coordinates on which every pair was compared: all of them, unless there was a screen. */
  SCREEN_WIDTH,
  FAILED_AUDITS,
  /** Entries of the inverted index that the sparse join went through. */
  POSTINGS_READ,
  /** Pairs at or above the threshold, before any top-k cut. */
  PAIRS,
  /** Pairs that exact scoring of the audit sample puts at or above the threshold. */
  AUDITED_PAIRS,
  /** Those of them that the screened join found too. */
  AUDITED_PAIRS_FOUND,
  PATTERNS_WITH_NEIGHBOURS
}
