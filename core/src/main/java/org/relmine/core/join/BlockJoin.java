package org.relmine.core.join;

import com.google.common.math.IntMath;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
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

  /** Scoring a pair by itself takes as long as a quicker tile saves on about this many. */
  private static final int PAIRS_PER_FALSE_ALARM = 50;

  private final Block left;
  private final Block right;
  private final Screen screen;
  private final float threshold;
  private final Runnable heartbeat;
  private long matches;
  private long falseAlarms;

  /**
   * Prepares the join.
   *
   * @param heartbeat is called many times a second, whether or not anything matches
   */
  public BlockJoin(Block left, Block right, Screen screen, double threshold, Runnable heartbeat) {

    this.left = left.direct();
    this.right = right;
    this.screen = screen;
    this.threshold = (float) threshold;
    this.heartbeat = heartbeat;
  }

  /** Returns the number of matches. */
  public long run(Sink sink) throws IOException, InterruptedException {
    boolean lossless = screen.width() == right.dimensions();
    int done = lossless ? join(new RoundedTiles(screen.shortened(), true), 0, true, sink) : 0;
    done = join(new RoundedTiles(screen, lossless), done, lossless, sink);
    join(new FloatTiles(screen), done, false, sink);
    return matches;
  }

  /**
   * Joins the left rows from the given one on, and returns the first that it left undone. It may
   * give up if too many pairs lie just below the threshold, which a short first band shows at
   * little cost.
   */
  private <T> int join(Tiles<T> tiles, int firstRow, boolean mayGiveUp, Sink sink)
      throws IOException, InterruptedException {
    int mostRows =
        Tiles.HEIGHT * Math.max(1, BAND_BYTES / (Float.BYTES * Tiles.HEIGHT * screen.width()));
    List<T> strips = new ArrayList<>();
    for (int row = 0; firstRow < left.size() && row < right.size(); row += tiles.width()) {
      strips.add(tiles.pack(right, row, tiles.allocate(tiles.width())));
    }
    List<T> band = new ArrayList<>();
    int top = firstRow;
    falseAlarms = 0;
    while (top < left.size()
        && !strips.isEmpty()
        && !(mayGiveUp
            && falseAlarms * PAIRS_PER_FALSE_ALARM > (long) (top - firstRow) * right.size())) {
      int end =
          Math.min(
              left.size(), top + Math.min(mostRows, Math.max(top - firstRow, 2 * Tiles.HEIGHT)));
      int height = IntMath.divide(end - top, Tiles.HEIGHT, RoundingMode.CEILING);
      while (band.size() < height) {
        band.add(tiles.allocate(Tiles.HEIGHT));
      }
      for (int tile = 0; tile < height; tile++) {
        band.set(tile, tiles.pack(left, top + tile * Tiles.HEIGHT, band.get(tile)));
      }
      for (int strip = 0; strip < strips.size(); strip++) {
        joinStrip(
            tiles, band.subList(0, height), top, strips.get(strip), strip * tiles.width(), sink);
      }
      heartbeat.run();
      top = end;
    }
    return top;
  }

  private <T> void joinStrip(
      Tiles<T> tiles, List<T> band, int top, T strip, int firstColumn, Sink sink)
      throws IOException, InterruptedException {
    int lastPattern = right.pattern(Math.min(firstColumn + tiles.width(), right.size()) - 1);
    for (int tile = 0; tile < band.size(); tile++) {
      int firstRow = top + tile * Tiles.HEIGHT;
      if (left.pattern(firstRow) >= lastPattern) {
        break;
      }
      tiles.multiply(band.get(tile), strip);
      int cell = tiles.nextPassing(0);
      while (cell < Tiles.HEIGHT * tiles.width()) {
        boolean matched =
            score(firstRow + cell / tiles.width(), firstColumn + cell % tiles.width(), sink);
        // A match settles both argument orders, and they are adjacent cells of one tile.
        cell = tiles.nextPassing(cell + (matched && right.hasInverses() && cell % 2 == 0 ? 2 : 1));
      }
    }
  }

  private boolean score(int row, int column, Sink sink) throws IOException, InterruptedException {
    if (row >= left.size()
        || column >= right.size()
        || left.pattern(row) >= right.pattern(column)) {
      return false;
    }
    float cosine = cosine(row, column);
    if (cosine < threshold) {
      falseAlarms++;
      return false;
    }
    matches++;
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
    return Match.round(Kernels.FASTEST.dot(vector, right.vector(column), vector.length));
  }
}
