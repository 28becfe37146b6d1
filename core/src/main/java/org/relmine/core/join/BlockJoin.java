package org.relmine.core.join;

import static org.relmine.core.vector.Kernels.TILE_HEIGHT;

import com.google.common.math.IntMath;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.relmine.core.vector.Kernels;

/**
 * Finds, once each, the pairs of a left pattern and a right one with a larger id that pass the
 * screen and whose exact cosine reaches the threshold. A pair's outcome does not depend on the
 * blocks that hold it. Memory, beyond the two blocks: the screened coordinates of the right one.
 */
public final class BlockJoin {
  /** Where a join reports. */
  public interface Sink {
    void accept(Match match) throws IOException, InterruptedException;
  }

  /** A band of left rows stays in the second-level cache while the right block streams past. */
  private static final int BAND_BYTES = 384 << 10;

  private static final Kernels KERNELS = Kernels.FASTEST;
  private static final int TILE_WIDTH = KERNELS.tileWidth();

  private final Block left;
  private final Block right;
  private final Screen screen;
  private final float threshold;
  private final Runnable heartbeat;
  private final float[] scores = new float[TILE_HEIGHT * TILE_WIDTH];

  /**
   * Prepares to join the chosen patterns of the left block with the whole right one.
   *
   * @param heartbeat is called many times a second, whether or not anything matches
   */
  public BlockJoin(
      Block left,
      IntPredicate chosen,
      Block right,
      Screen screen,
      double threshold,
      Runnable heartbeat) {
    this.left = left.direct(chosen);
    this.right = right;
    this.screen = screen;
    this.threshold = (float) threshold;
    this.heartbeat = heartbeat;
  }

  /** Returns the number of matches. */
  public long run(Sink sink) throws IOException, InterruptedException {
    int width = screen.width();
    int bandRows = TILE_HEIGHT * Math.max(1, BAND_BYTES / (Float.BYTES * TILE_HEIGHT * width));
    float[][] strips = new float[IntMath.divide(right.size(), TILE_WIDTH, RoundingMode.CEILING)][];
    long matches = 0;
    for (int top = 0; top < left.size(); top += bandRows) {
      List<float[]> band = new ArrayList<>();
      for (int row = top; row < Math.min(top + bandRows, left.size()); row += TILE_HEIGHT) {
        band.add(left.interleave(row, TILE_HEIGHT, width));
      }
      for (int strip = 0; strip < strips.length; strip++) {
        if (top == 0) {
          strips[strip] = right.interleave(strip * TILE_WIDTH, TILE_WIDTH, width);
        }
        matches += joinStrip(band, top, strips[strip], strip * TILE_WIDTH, sink);
      }
      heartbeat.run();
    }
    return matches;
  }

  private long joinStrip(List<float[]> band, int top, float[] strip, int firstColumn, Sink sink)
      throws IOException, InterruptedException {
    int lastPattern = right.pattern(Math.min(firstColumn + TILE_WIDTH, right.size()) - 1);
    float cutoff = (float) screen.cutoff();
    long matches = 0;
    for (int tile = 0; tile < band.size(); tile++) {
      int firstRow = top + tile * TILE_HEIGHT;
      if (left.pattern(firstRow) >= lastPattern) {
        break;
      }
      KERNELS.multiplyTile(band.get(tile), strip, screen.width(), scores);
      int cell = KERNELS.nextAtLeast(scores, 0, cutoff);
      while (cell < scores.length) {
        boolean matched =
            score(firstRow + cell / TILE_WIDTH, firstColumn + cell % TILE_WIDTH, sink);
        matches += matched ? 1 : 0;
        // A match settles both argument orders, and they are adjacent cells of one tile.
        cell += matched && right.hasInverses() && cell % 2 == 0 ? 2 : 1;
        cell = KERNELS.nextAtLeast(scores, cell, cutoff);
      }
    }
    return matches;
  }

  private boolean score(int row, int column, Sink sink) throws IOException, InterruptedException {
    if (row >= left.size()
        || column >= right.size()
        || left.pattern(row) >= right.pattern(column)) {
      return false;
    }
    float cosine = cosine(row, column);
    if (cosine < threshold) {
      return false;
    }
    boolean inverse = false;
    if (right.hasInverses()) {
      float otherOrder = cosine(row, column ^ 1);
      inverse = column % 2 == 0 ? otherOrder > cosine : cosine > otherOrder;
      cosine = Math.max(cosine, otherOrder);
    }
    sink.accept(
        new Match(
            left.pattern(row),
            right.pattern(column),
            inverse,
            cosine,
            left.weight(row),
            right.weight(column)));
    return true;
  }

  private float cosine(int row, int column) {
    float[] vector = left.vector(row);
    return Match.round(KERNELS.dot(vector, right.vector(column), vector.length));
  }
}
