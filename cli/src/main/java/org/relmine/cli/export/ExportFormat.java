package org.relmine.cli.export;

/** How a table is written. */
public enum ExportFormat {
  TSV,
  CSV,
  JSONL,
  FVECS,
  WORD2VEC;

  boolean holdsVectors() {
    return this == FVECS || this == WORD2VEC;
  }
}
