package org.relmine.workflows.svd;

import com.google.common.primitives.Ints;
import org.apache.hadoop.conf.Configuration;
import org.relmine.core.svd.MatrixShape;
import org.relmine.core.svd.RandomizedSvd;
import org.relmine.workflows.graph.Parallelism;

/**
 * Sizes at which Mahout's solver works. It needs a matrix of higher rank than the directions that
 * it tracks, and that many rows in every split and QR block. A small diagonal block, in rows and
 * columns of its own, gives any matrix that rank and leaves its singular vectors as they are.
 *
 * @param width the directions tracked: the rank plus the oversampling
 * @param rows the matrix's rows, and those of the padding
 * @param columns its columns, and those of the padding
 * @param paddingWeight each diagonal cell of the padding
 */
record MahoutLayout(int width, int rows, int columns, double paddingWeight, int files) {
  /** Far above the error of doubles, even when squared, and below what floats could show. */
  private static final double PADDING_SHARE_OF_NORM = 1e-6;

  /** A file's rows become one dense record, of which a task holds several copies. */
  private static final long MAX_BLOCK_BYTES = 128 << 20;

  /** A column block leaves the collector room around it. */
  private static final int COLUMN_BLOCKS_PER_HEAP = 3;

  static MahoutLayout of(MatrixShape shape, int rank, Configuration conf) {
    // Each row becomes a dense one, so that size decides how many tasks are worth starting.
    int tasks = Parallelism.reducers(conf, (long) shape.rows() * rank * Double.BYTES);
    int width = rank + RandomizedSvd.OVERSAMPLING;
    int rows = shape.rows() + width + 1;
    // A pattern stays with its inverse, so a file may be two rows short of an even share.
    int mostFiles = Math.max(1, rows / (width + 2));
    int toFitBlocks =
        Ints.checkedCast(((long) rows * width * Double.BYTES - 1) / MAX_BLOCK_BYTES + 1);
    return new MahoutLayout(
        width,
        rows,
        shape.columns() + width + 1,
        PADDING_SHARE_OF_NORM * Math.sqrt(shape.squaredNorm()),
        Math.min(Math.max(tasks, toFitBlocks), mostFiles));
  }

  int paddingRows() {
    return width + 1;
  }

  /** Balances the cost per row, which grows with the height, against that of merging blocks. */
  int qrBlockHeight() {
    return Math.max(width + 1, (int) Math.sqrt((double) rows / files * width) / 2);
  }

  long basisBytes() {
    return (long) rows * width * Double.BYTES;
  }

  /** Each reads all the rows, so there are no more than memory and the cores call for. */
  long columnBlocks(Configuration conf) {
    long bytes = (long) columns * width * Double.BYTES;
    return Math.max(files, bytes * COLUMN_BLOCKS_PER_HEAP / Parallelism.taskHeap(conf) + 1);
  }
}
