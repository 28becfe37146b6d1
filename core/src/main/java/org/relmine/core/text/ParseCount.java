package org.relmine.core.text;

/** What became of the input on its way to parses. */
public enum ParseCount {
  DOCUMENTS,
  BAD_RECORDS,
  SENTENCES,
  /** Those of the sentences that an earlier run had parsed. */
  REUSED_SENTENCES,
  TOKENS,
  TOO_SHORT,
  TOO_LONG,
  OTHER_SCRIPT,
  TOO_MANY_SYMBOLS
}
