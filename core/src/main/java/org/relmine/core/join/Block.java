package org.relmine.core.join;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.relmine.avro.PatternVector;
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

  int dimensions() {
    return vectors.isEmpty() ? 0 : vector(0).length;
  }
}
