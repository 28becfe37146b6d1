package org.relmine.core.svd;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasLower;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasNonUnit;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRight;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_ssyrk;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_strmm;
import static org.relmine.core.svd.GramOperator.PANEL;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A dense matrix whose products are the same on any number of threads: each chunk of rows is one
 * single-threaded BLAS call, and partial sums are added in order. Memory: 4 bytes per cell, on the
 * heap. Small square matrices go in and out as row-major arrays.
 */
final class TallMatrix {
  static final int CHUNK_ROWS = 2048;

  private final int rows;
  private final int width;
  private final float[][] chunks;

  TallMatrix(int rows, int width) {
    this.rows = rows;
    this.width = width;
    chunks = new float[IntMath.divide(rows, CHUNK_ROWS, RoundingMode.CEILING)][];
    Arrays.setAll(chunks, chunk -> new float[height(chunk) * width]);
  }

  static TallMatrix identity(int size) {
    TallMatrix matrix = new TallMatrix(size, size);
    for (int row = 0; row < size; row++) {
      matrix.chunks[row / CHUNK_ROWS][matrix.start(row) + row] = 1;
    }
    return matrix;
  }

  static TallMatrix random(int rows, int width, RandomGenerator random) {
    TallMatrix matrix = new TallMatrix(rows, width);
    for (float[] chunk : matrix.chunks) {
      for (int cell = 0; cell < chunk.length; cell++) {
        chunk[cell] = random.nextFloat() - 0.5f;
      }
    }
    return matrix;
  }

  int width() {
    return width;
  }

  float[] row(int row, int length) {
    return Arrays.copyOfRange(chunks[row / CHUNK_ROWS], start(row), start(row) + length);
  }

  /** A row-major copy of one panel of columns. The last panel is padded with zeros. */
  float[] panel(int panel) {
    float[] cells = new float[rows * PANEL];
    for (int row = 0; row < rows; row++) {
      System.arraycopy(
          chunks[row / CHUNK_ROWS],
          start(row) + panel * PANEL,
          cells,
          row * PANEL,
          panelWidth(panel));
    }
    return cells;
  }

  void setPanel(int panel, float[] cells) {
    for (int row = 0; row < rows; row++) {
      System.arraycopy(
          cells,
          row * PANEL,
          chunks[row / CHUNK_ROWS],
          start(row) + panel * PANEL,
          panelWidth(panel));
    }
  }

  /** The lower triangle of this matrix transposed times itself. */
  double[] gram() {
    return sumOverChunks(
        chunk -> {
          float[] part = new float[width * width];
          cblas_ssyrk(
              CblasRowMajor,
              CblasLower,
              CblasTrans,
              width,
              height(chunk),
              1,
              chunks[chunk],
              width,
              0,
              part,
              width);
          return part;
        });
  }

  double[] transposedTimes(TallMatrix other) {
    return sumOverChunks(
        chunk -> {
          float[] part = new float[width * width];
          cblas_sgemm(
              CblasRowMajor,
              CblasTrans,
              CblasNoTrans,
              width,
              width,
              height(chunk),
              1,
              chunks[chunk],
              width,
              other.chunks[chunk],
              width,
              0,
              part,
              width);
          return part;
        });
  }

  /** Multiplies in place by the transpose of a square matrix. */
  void timesTransposed(float[] square) {
    allChunks()
        .forEach(
            chunk -> {
              float[] product = new float[chunks[chunk].length];
              cblas_sgemm(
                  CblasRowMajor,
                  CblasNoTrans,
                  CblasTrans,
                  height(chunk),
                  width,
                  width,
                  1,
                  chunks[chunk],
                  width,
                  square,
                  width,
                  0,
                  product,
                  width);
              System.arraycopy(product, 0, chunks[chunk], 0, product.length);
            });
  }

  /** The same at half the cost, for a lower triangle. */
  void timesTransposedTriangle(float[] lower) {
    allChunks()
        .forEach(
            chunk ->
                cblas_strmm(
                    CblasRowMajor,
                    CblasRight,
                    CblasLower,
                    CblasTrans,
                    CblasNonUnit,
                    height(chunk),
                    width,
                    1,
                    lower,
                    width,
                    chunks[chunk],
                    width));
  }

  private double[] sumOverChunks(IntFunction<float[]> partOf) {
    double[] sum = new double[width * width];
    // Waves keep the parts that wait for their turn down to one per thread.
    int wave = Runtime.getRuntime().availableProcessors();
    for (int first = 0; first < chunks.length; first += wave) {
      IntStream.range(first, Math.min(first + wave, chunks.length))
          .parallel()
          .mapToObj(partOf)
          .forEachOrdered(part -> Arrays.setAll(sum, cell -> sum[cell] + part[cell]));
    }
    return sum;
  }

  private IntStream allChunks() {
    return IntStream.range(0, chunks.length).parallel();
  }

  private int height(int chunk) {
    return Math.min(CHUNK_ROWS, rows - chunk * CHUNK_ROWS);
  }

  private int start(int row) {
    return row % CHUNK_ROWS * width;
  }

  private int panelWidth(int panel) {
    return Math.min(PANEL, width - panel * PANEL);
  }
}
