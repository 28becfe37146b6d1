package org.relmine.core.svd;

import static org.bytedeco.openblas.global.openblas.LAPACKE_dpotrf;
import static org.bytedeco.openblas.global.openblas.LAPACKE_dtrtri;
import static org.bytedeco.openblas.global.openblas.LAPACK_ROW_MAJOR;

import com.google.common.primitives.Doubles;
import java.util.stream.IntStream;
import org.relmine.core.vector.Vectors;

/**
 * The inverse Cholesky factor of a positive semi-definite matrix, finite even if that is singular:
 * the diagonal is raised just past its rounding noise, so empty directions fade instead of blowing
 * up. Memory: three copies of the matrix.
 *
 * @param lower the inverse factor, row-major
 * @param wellConditioned whether the raised diagonal made no difference worth another pass
 */
record Whitening(float[] lower, boolean wellConditioned) {
  /** The relative error of a sum of float products. */
  private static final double NOISE = 1e-6;

  /** A diagonal cell is taken to be as noisy as one of at least this share of the largest. */
  private static final double FLOOR = 1e-3;

  /** Reads only the lower triangle. */
  static Whitening of(double[] symmetric, int size) {
    double[] diagonal =
        IntStream.range(0, size).mapToDouble(i -> Math.abs(symmetric[i * size + i])).toArray();
    double floor = Math.max(FLOOR * Doubles.max(diagonal), Float.MIN_NORMAL);
    for (double shift = NOISE; shift < 1; shift *= 4) {
      double[] factor = symmetric.clone();
      for (int i = 0; i < size; i++) {
        factor[i * size + i] += shift * (diagonal[i] + floor);
      }
      if (LAPACKE_dpotrf(LAPACK_ROW_MAJOR, (byte) 'L', size, factor, size) != 0) {
        continue;
      }
      double weakestPivot =
          IntStream.range(0, size)
              .mapToDouble(i -> Math.pow(factor[i * size + i], 2) / (diagonal[i] + floor))
              .min()
              .orElseThrow();
      // Without noise no pivot could fall below the shift.
      if (weakestPivot > shift / 2) {
        LAPACKE_dtrtri(LAPACK_ROW_MAJOR, (byte) 'L', (byte) 'N', size, factor, size);
        return new Whitening(Vectors.toFloats(factor), weakestPivot > 1000 * shift);
      }
    }
    throw new ArithmeticException("The matrix holds weights that are too large or not finite");
  }
}
