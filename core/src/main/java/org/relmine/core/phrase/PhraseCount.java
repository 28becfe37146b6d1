package org.relmine.core.phrase;

/** What the phrases stage saw over all its passes, and what the pairs stage saw of phrases. */
public enum PhraseCount {
  DISTINCT_RUNS,
  CANDIDATES,
  CROWDED_SENTENCES
}
