package org.relmine.workflows.svd;

import java.io.IOException;
import org.relmine.avro.PatternVector;
import org.relmine.core.svd.MatrixShape;
import org.relmine.workflows.graph.StageContext;

/** A way to factor the pattern matrix. */
interface SvdEngine {
  /** Takes the vectors. */
  interface Sink {
    void append(PatternVector vector) throws IOException;
  }

  /**
   * Writes each pattern's row of U times Sigma, and returns the singular values.
   *
   * @param rank the number of both, at most the matrix's shorter side
   */
  double[] factor(StageContext context, MatrixShape shape, int rank, Sink out) throws IOException;
}
