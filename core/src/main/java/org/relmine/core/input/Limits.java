package org.relmine.core.input;

/** What a reader holds at most. A record past a limit is set aside. */
public final class Limits {
  /** Bytes of a line, and characters of a record's text: room for a long book. */
  public static final int RECORD_SIZE = 16 << 20;

  static final String TOO_LONG = "longer than " + (RECORD_SIZE >> 20) + " MB";

  /** Prose shrinks to a third or a tenth, and the worst that gzip can do is a thousandth. */
  public static final int EXPANSION = 500;

  /** Any archive may unpack to this many bytes. */
  public static final int FREE_EXPANSION = 64 << 20;

  static final int JSON_DEPTH = 100;

  /** Characters in the lines of one parsed sentence. */
  static final int TREE_SIZE = 1 << 20;

  private Limits() {}
}
