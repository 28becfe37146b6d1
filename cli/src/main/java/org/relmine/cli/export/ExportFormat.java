package org.relmine.cli.export;

/** How a table is written. */
public enum ExportFormat {
  TSV,
  CSV,
  JSONL,
  NTRIPLES,
  NEO4J,
  FVECS,
  WORD2VEC;

  public boolean holdsGraph() {
    return this == NTRIPLES || this == NEO4J;
  }

  boolean holdsVectors() {
    return this == FVECS || this == WORD2VEC;
  }
}
