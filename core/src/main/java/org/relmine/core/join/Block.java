package org.relmine.core.join;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.relmine.avro.PatternVector;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

/**
 * Unit vectors in order of pattern id. With inverses, each even row is a pattern and the next one
 * its inverse.
 */
public final class Block {
  private final IntList patterns = new IntArrayList();
  private final FloatList weights = new FloatArrayList();
  private final List<float[]> vectors = new ArrayList<>();

  /** Adds a pattern with a larger id than any before, unless its vector is zero. */
  public void add(PatternVector record, boolean withInverse) {
    float[] direct = Vectors.decode(record.getValues());
    if (Vectors.isZero(direct)) {
      return;
    }
    add(record.getPattern(), direct, record.getWeight());
    if (withInverse && record.getInverseValues().hasRemaining()) {
      float[] inverse = Vectors.decode(record.getInverseValues());
      // A copy ties with the direct order, so a zero inverse is never chosen.
      add(record.getPattern(), Vectors.isZero(inverse) ? direct : inverse, record.getWeight());
    }
  }

  private void add(int pattern, float[] vector, float weight) {
    patterns.add(pattern);
    weights.add(weight);
    vectors.add(vector);
  }

  /** A view of the chosen patterns without their inverses. */
  Block direct(IntPredicate chosen) {
    Block block = new Block();
    for (int row = 0; row < size(); row += hasInverses() ? 2 : 1) {
      if (chosen.test(pattern(row))) {
        block.add(pattern(row), vector(row), weight(row));
      }
    }
    return block;
  }

  int size() {
    return vectors.size();
  }

  int pattern(int row) {
    return patterns.getInt(row);
  }

  float[] vector(int row) {
    return vectors.get(row);
  }

  float weight(int row) {
    return weights.getFloat(row);
  }

  boolean hasInverses() {
    return size() > 1 && pattern(0) == pattern(1);
  }

  /**
   * The first coordinates of some rows, at unit length and interleaved for the tile kernel. Rows
   * past the end are zero.
   */
  float[] interleave(int firstRow, int rows, int width) {
    float[] cells = new float[rows * width];
    for (int row = 0; row < Math.min(rows, size() - firstRow); row++) {
      float[] vector = vector(firstRow + row);
      float squaredLength = Kernels.FASTEST.dot(vector, vector, width);
      float scale = squaredLength == 0 ? 0 : (float) (1 / Math.sqrt(squaredLength));
      for (int k = 0; k < width; k++) {
        cells[k * rows + row] = vector[k] * scale;
      }
    }
    return cells;
  }
}
