package org.relmine.core.pattern;

/** What the patterns stage found. */
public enum PatternCount {
  /** In all sentences, repeated ones too. */
  MENTIONS
}
