package org.relmine.core.join;

import com.google.common.primitives.Shorts;
import org.relmine.core.vector.Kernels;

/**
 * Tiles in 16-bit integers. Rows are scaled so that, once rounded, none is longer than 181. Every
 * dot product then fits 16 bits, however its partial sums wrap around.
 *
 * <p>If rounding moves two unit rows by d and e, it moves their product by at most d + e + de. A
 * lossless screen is lowered by that, about 0.12 at 1,024 dimensions, or by its slack if that is
 * less. The usual error is 0.002.
 *
 * <p>A lossless screen may be narrower than the rows. Its last coordinate is then the length of all
 * that it leaves out, so that no product comes out lower than the cosine.
 */
final class RoundedTiles implements Tiles<RoundedTiles.Rows> {
  static final int LONGEST = 181;
  private static final double FLOAT_ERROR = 1e-5;

  /** Adding this to a small float leaves the nearest integer in its lowest bits. */
  private static final float ROUNDER = 0x1.8p23f;

  /** The error is the furthest that rounding moved a unit row. */
  record Rows(short[] cells, float error) {}

  private final Screen screen;
  private final boolean lossless;

  private final float length;
  private final short[] scores = new short[HEIGHT * width()];
  private final float[] values;
  private short cutoff;

  RoundedTiles(Screen screen, boolean lossless) {
    this.screen = screen;
    this.lossless = lossless;
    values = new float[screen.width()];

    length = (float) (LONGEST - Math.sqrt(screen.width()) / 2);
  }

  @Override
  public int width() {
    return 2 * Kernels.FASTEST.tileWidth();
  }

  @Override
  public Rows allocate(int rows) {
    return new Rows(new short[rows * screen.width()], 0);
  }

  @Override
  public Rows pack(Block block, int firstRow, Rows space) {
    int width = screen.width();
    short[] cells = space.cells();
    int rows = cells.length / width;

    float worst = 0;
    for (int row = 0; row < Math.min(rows, block.size() - firstRow); row++) {
      float[] vector = block.vector(firstRow + row);
      float scale = lossless ? length : length * Tiles.unitScale(vector, width);
      System.arraycopy(vector, 0, values, 0, width);
      if (lossless && width < vector.length) {
        values[width - 1] =
            (float) Math.sqrt(1 + FLOAT_ERROR - Kernels.FASTEST.dot(vector, vector, width - 1));
      }
      worst = Math.max(worst, round(scale, cells, row, rows));
    }
    return new Rows(cells, lossless ? (float) Math.sqrt(worst) / length : 0);
  }

  /** Writes every step-th cell from the first on, and returns the squared error. */
  private float round(float scale, short[] cells, int first, int step) {
    for (int k = 0; k < values.length; k++) {
      float exact = values[k] * scale;
      float shifted = exact + ROUNDER;
      cells[first + k * step] = (short) Float.floatToRawIntBits(shifted);
      values[k] = shifted - ROUNDER - exact;
    }
    return Kernels.FASTEST.dot(values, values, values.length);
  }

  @Override
  public void multiply(Rows left, Rows right) {
    Kernels.FASTEST.multiplyTile(left.cells(), right.cells(), screen.width(), scores);
    double lowered =
        screen.cutoff()
            - Math.min(screen.slack(), left.error() + right.error() * (1 + left.error()));
    cutoff = Shorts.saturatedCast((long) (lowered * length * length) - 1);
  }

  @Override
  public int nextPassing(int cell) {
    return Kernels.FASTEST.nextAtLeast(scores, cell, cutoff);
  }
}
