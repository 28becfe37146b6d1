package org.relmine.core.svd;

import java.util.Arrays;
import org.relmine.avro.PatternRow;
import org.relmine.core.vector.Vectors;

/** The size of a matrix, added up row by row in constant memory. Inverses count as rows. */
public final class MatrixShape {
  /** Room for float sums. The faults that the check is after are errors of tens of percent. */
  private static final double TOLERANCE = 1e-3;

  private final int columns;
  private int patterns;
  private int rows;
  private long nonZeros;
  private double squaredNorm;

  public MatrixShape(int columns) {
    this.columns = columns;
  }

  public void add(PatternRow pattern) {
    patterns++;
    for (SparseRow row : SparseRow.of(pattern)) {
      rows++;
      nonZeros += row.columns().length;
      squaredNorm += Vectors.squaredLength(row.weights());
    }
  }

  public int patterns() {
    return patterns;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public long nonZeros() {
    return nonZeros;
  }

  /** The square of the Frobenius norm. */
  public double squaredNorm() {
    return squaredNorm;
  }

  /**
   * The share of the squared norm that these singular values account for.
   *
   * @throws ArithmeticException unless they are finite, falling and within the norm
   */
  public double checkedShare(double[] singularValues) {
    double previous = Double.MAX_VALUE;
    for (double value : singularValues) {
      if (!(value >= 0 && value <= previous)) {
        throw new ArithmeticException("The SVD gave the singular value " + value + " out of order");
      }
      previous = value;
    }
    double share = Arrays.stream(singularValues).map(value -> value * value).sum() / squaredNorm;
    if (share > 1 + TOLERANCE) {
      throw new ArithmeticException("The SVD gave singular values beyond the Frobenius norm");
    }
    return Math.min(1, share);
  }
}
