package org.relmine.core.join;

import org.relmine.core.vector.Kernels;

/**
 * Compares a few left rows with a few right ones at once, on their first coordinates at unit
 * length. Serves one thread.
 *
 * @param <T> rows, as the kernel takes them
 */
interface Tiles<T> {
  int HEIGHT = Kernels.TILE_HEIGHT;

  /** The number of right rows. It is even. */
  int width();

  T allocate(int rows);

  /** Takes over the space. What stands there past the block's end stays. */
  T pack(Block block, int firstRow, T space);

  void multiply(T left, T right);

  /**
   * The last product's first cell from this one on that passes the screen, or the number of cells.
   */
  int nextPassing(int cell);

  /** What takes the first coordinates to unit length. */
  static float unitScale(float[] vector, int width) {
    float squaredLength = Kernels.FASTEST.dot(vector, vector, width);
    return squaredLength == 0 ? 0 : (float) (1 / Math.sqrt(squaredLength));
  }
}
