package org.relmine.core.vector;

/** The shape of the pattern matrix, as counted by the pmi stage. */
public enum MatrixCount {
  /** Patterns with a row. With inverses on, each stands for two rows of the matrix. */
  ROWS,
  /** One more than the highest column number. */
  COLUMNS,
  NON_ZEROS
}
