package org.relmine.core.svd;

import static org.bytedeco.openblas.global.openblas.LAPACKE_ssyevd;
import static org.bytedeco.openblas.global.openblas.LAPACK_COL_MAJOR;
import static org.bytedeco.openblas.presets.openblas_nolapack.blas_set_num_threads;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import org.relmine.core.vector.Vectors;

/**
 * A truncated SVD that depends only on the rows, their order and the seed. Each vector is its row
 * projected on one orthonormal basis, so equal rows get equal vectors and none grows longer. The
 * result is exact, to float precision, when the matrix's rank is at most the rank asked for.
 * Memory: two dense matrices of rows x (rank + 16) floats, and nothing dense per column.
 *
 * <p>With G = A A', power iterations give a basis Q near the leading left singular vectors. The
 * rows of A, projected on the span of A'Q, are G Q (Q'G Q)^-1/2. Turning those to their principal
 * axes gives U times Sigma.
 */
public final class RandomizedSvd {
  /** Directions tracked beyond the rank, which protect the last of those that are kept. */
  public static final int OVERSAMPLING = 16;

  private static final int MAX_WHITENING_PASSES = 3;

  private final TallMatrix vectors;
  private final double[] singularValues;

  /**
   * Factors a matrix.
   *
   * @param rank at most the number of rows
   * @param progress hears the share of the work that is done
   */
  public RandomizedSvd(
      List<SparseRow> rows,
      int columns,
      int rank,
      int powerIterations,
      long seed,
      DoubleConsumer progress) {
    // The cores are shared out by chunk; the library's own threads would spin and reorder sums.
    blas_set_num_threads(1);
    GramOperator gram = new GramOperator(rows, columns);
    int width = width(rows.size(), rank);
    TallMatrix basis =
        width == rows.size()
            ? TallMatrix.identity(width)
            : TallMatrix.random(rows.size(), width, new SplittableRandom(seed));
    double steps = powerIterations + 2;
    if (powerIterations == 0) {
      orthonormalise(basis);
    }
    for (int done = 0; done < powerIterations && width < rows.size(); done++) {
      progress.accept(done / steps);
      gram.multiply(basis, basis);
      orthonormalise(basis);
    }
    progress.accept(powerIterations / steps);
    vectors = new TallMatrix(rows.size(), width);
    gram.multiply(basis, vectors);
    vectors.timesTransposedTriangle(Whitening.of(basis.transposedTimes(vectors), width).lower());
    progress.accept((powerIterations + 1) / steps);
    singularValues = Arrays.copyOf(turnToPrincipalAxes(vectors), rank);
  }

  /** Whether OpenBLAS loads on this platform. */
  public static boolean isAvailable() {
    try {
      blas_set_num_threads(1);
      return true;
    } catch (LinkageError e) {
      return false;
    }
  }

  /** An upper estimate of the heap that factoring takes, the sparse rows included. */
  public static long bytesNeeded(long rows, long columns, long nonZeros, int rank) {
    long width = width(rows, rank);
    long perThread =
        2 * rows * GramOperator.PANEL + width * (width + Math.min(rows, TallMatrix.CHUNK_ROWS));
    long floats =
        2 * rows * width
            + 6 * width * width
            + Runtime.getRuntime().availableProcessors() * perThread;
    return Float.BYTES * floats + 16 * nonZeros + 12 * columns + 128 * rows;
  }

  /** In falling order. Those beyond the matrix's own rank are close to zero. */
  public double[] singularValues() {
    return singularValues.clone();
  }

  /** A row of U times Sigma. */
  public float[] vector(int row) {
    return vectors.row(row, singularValues.length);
  }

  private static int width(long rows, int rank) {
    return (int) Math.min(rows, rank + OVERSAMPLING);
  }

  private static void orthonormalise(TallMatrix basis) {
    for (int pass = 0; pass < MAX_WHITENING_PASSES; pass++) {
      Whitening whitening = Whitening.of(basis.gram(), basis.width());
      basis.timesTransposedTriangle(whitening.lower());
      if (whitening.wellConditioned()) {
        return;
      }
    }
  }

  /** Returns the lengths of the new columns, longest first. */
  private static double[] turnToPrincipalAxes(TallMatrix matrix) {
    int width = matrix.width();
    // LAPACK sorts eigenvalues upwards, so negating them puts the largest first.
    float[] axes = Vectors.toFloats(Arrays.stream(matrix.gram()).map(cell -> -cell).toArray());
    float[] eigenvalues = new float[width];
    // Read by columns, the lower triangle is the upper one, and each eigenvector fills a row.
    int status =
        LAPACKE_ssyevd(LAPACK_COL_MAJOR, (byte) 'V', (byte) 'U', width, axes, width, eigenvalues);
    if (status != 0) {
      throw new ArithmeticException("The eigenvalue solver failed with status " + status);
    }
    matrix.timesTransposed(axes);
    double[] lengths = new double[width];
    Arrays.setAll(lengths, axis -> Math.sqrt(Math.max(0, -eigenvalues[axis])));
    return lengths;
  }
}
