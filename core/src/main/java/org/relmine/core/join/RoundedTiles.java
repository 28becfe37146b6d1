package org.relmine.core.join;

import com.google.common.primitives.Shorts;
import org.relmine.core.vector.Kernels;

/**
 * Tiles in 16-bit integers. Rows are scaled so that, once rounded, none is longer than 181. Every
 * dot product then fits 16 bits, however its partial sums wrap around.
 *
 * <p>If rounding moves two unit rows by d and e, it moves their product by at most d + e + de. A
 * lossless screen is lowered by that, about 0.12 at 1,024 dimensions. The usual error is 0.002.
 */
final class RoundedTiles implements Tiles<RoundedTiles.Rows> {
  private static final int LONGEST = 181;

  /** The error is the furthest that rounding moved a unit row. */
  record Rows(short[] cells, float error) {}

  private final Screen screen;
  private final boolean lossless;

  private final float length;
  private final short[] scores = new short[HEIGHT * width()];
  private short cutoff;

  RoundedTiles(Screen screen, boolean lossless) {
    this.screen = screen;
    this.lossless = lossless;

    length = (float) (LONGEST - Math.sqrt(screen.width()) / 2);
  }

  @Override
  public int width() {
    return 2 * Kernels.FASTEST.tileWidth();
  }

  @Override
  public Rows pack(Block block, int firstRow, int rows) {
    int width = screen.width();
    short[] cells = new short[rows * width];
    float[] errors = new float[width];
    float worst = 0;
    for (int row = 0; row < Math.min(rows, block.size() - firstRow); row++) {
      float[] vector = block.vector(firstRow + row);
      float scale = length * Tiles.unitScale(vector, width);
      for (int k = 0; k < width; k++) {
        int rounded = (int) (vector[k] * scale + (LONGEST + 0.5f)) - LONGEST;
        cells[k * rows + row] = (short) rounded;
        errors[k] = rounded - vector[k] * scale;
      }
      worst = Math.max(worst, Kernels.FASTEST.dot(errors, errors, width));
    }
    return new Rows(cells, lossless ? (float) Math.sqrt(worst) / length : 0);
  }

  @Override
  public void multiply(Rows left, Rows right) {
    Kernels.FASTEST.multiplyTile(left.cells(), right.cells(), screen.width(), scores);
    double lowered = screen.cutoff() - left.error() - right.error() * (1 + left.error());
    cutoff = Shorts.saturatedCast((long) (lowered * length * length) - 1);
  }

  @Override
  public int nextPassing(int cell) {
    return Kernels.FASTEST.nextAtLeast(scores, cell, cutoff);
  }
}
