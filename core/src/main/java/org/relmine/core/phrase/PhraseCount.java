package org.relmine.core.phrase;

/** What the phrases stage saw, over all its passes. */
public enum PhraseCount {
  DISTINCT_RUNS,
  CANDIDATES
}
