package org.relmine.core.join;

import org.relmine.core.vector.Kernels;

/** Tiles in floats, which let no more through than the screen says. */
final class FloatTiles implements Tiles<float[]> {
  private final Screen screen;
  private final float[] scores = new float[HEIGHT * width()];

  FloatTiles(Screen screen) {
    this.screen = screen;
  }

  @Override
  public int width() {
    return Kernels.FASTEST.tileWidth();
  }

  @Override
  public float[] allocate(int rows) {
    return new float[rows * screen.width()];
  }

  @Override
  public float[] pack(Block block, int firstRow, float[] cells) {
    int rows = cells.length / screen.width();
    for (int row = 0; row < Math.min(rows, block.size() - firstRow); row++) {
      float[] vector = block.vector(firstRow + row);
      float scale = Tiles.unitScale(vector, screen.width());
      for (int k = 0; k < screen.width(); k++) {
        cells[k * rows + row] = vector[k] * scale;
      }
    }
    return cells;
  }

  @Override
  public void multiply(float[] left, float[] right) {
    Kernels.FASTEST.multiplyTile(left, right, screen.width(), scores);
  }

  @Override
  public int nextPassing(int cell) {
    return Kernels.FASTEST.nextAtLeast(scores, cell, (float) screen.cutoff());
  }
}
