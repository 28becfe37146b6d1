package org.relmine.core.input;

/** What a reader holds at most. A record past a limit is set aside. */
public final class Limits {
  /** Bytes of a line, and characters of a record's text: room for a long book. */
  public static final int RECORD_SIZE = 16 << 20;

  static final String TOO_LONG = "longer than " + (RECORD_SIZE >> 20) + " MB";
  static final int JSON_DEPTH = 100;

  /** Characters in the lines of one parsed sentence. */
  static final int TREE_SIZE = 1 << 20;

  private Limits() {}
}
