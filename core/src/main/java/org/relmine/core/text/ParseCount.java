package org.relmine.core.text;

/** What became of the input on its way to parses. */
public enum ParseCount {
  /** Those of the input that is made of lines. */
  LINES,
  DOCUMENTS,

  /** In the unit that is set aside when it is bad: a line, a sentence or a record. */
  GOOD_RECORDS,
  BAD_RECORDS,
  SENTENCES,
  /** Those of the sentences that an earlier run had parsed. */
  REUSED_SENTENCES,
  TOKENS,
  TOO_SHORT,
  TOO_LONG,
  OTHER_SCRIPT,
  TOO_MANY_SYMBOLS,
  /** In a paragraph of another language in the same script. */
  OTHER_LANGUAGE,
  BOILERPLATE,
  SPAM
}
