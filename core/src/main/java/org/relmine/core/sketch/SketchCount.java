package org.relmine.core.sketch;

/** What the count stage saw. A row is one pattern's features of one kind. */
public enum SketchCount {
  OVERFLOWED_ROWS,
  /** Features of overflowed rows that are worth an exact count. */
  NOMINEES,
  /** Features kept, summed over the rows. */
  CELLS
}
