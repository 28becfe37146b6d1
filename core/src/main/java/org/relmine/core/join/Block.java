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
 * Rotated unit vectors in order of pattern id. With inverses, each even row is a pattern and the
 * next one its inverse.
 */
public final class Block {
  private final IntList patterns = new IntArrayList();
  private final FloatList weights = new FloatArrayList();
  private final List<float[]> vectors = new ArrayList<>();

  /** Adds a pattern with a larger id than any before, unless its vector is zero. */
  public void add(PatternVector record, Rotation rotation) {
    float[] direct = Vectors.decode(record.getValues());
    if (add(record.getPattern(), direct, record.getWeight(), rotation)
        && record.getInverseValues().hasRemaining()
        && !add(
            record.getPattern(),
            Vectors.decode(record.getInverseValues()),
            record.getWeight(),
            rotation)) {
      // A copy ties with the direct order, so a zero inverse is never chosen.
      append(record.getPattern(), direct, record.getWeight());
    }
  }

  /** Takes the array over, and tells whether it became a row. */
  public boolean add(int pattern, float[] vector, float weight, Rotation rotation) {
    if (Vectors.isZero(vector)) {
      return false;
    }
    append(pattern, rotation.unit(vector), weight);
    return true;
  }

  private void append(int pattern, float[] vector, float weight) {
    patterns.add(pattern);
    weights.add(weight);
    vectors.add(vector);
  }

  /** A view of the chosen patterns. */
  public Block only(IntPredicate chosen) {
    return view(chosen, 1);
  }

  /** A view without the inverses. */
  Block direct() {
    return view(any -> true, hasInverses() ? 2 : 1);
  }

  private Block view(IntPredicate chosen, int step) {
    Block block = new Block();
    for (int row = 0; row < size(); row += step) {
      if (chosen.test(pattern(row))) {
        block.append(pattern(row), vector(row), weight(row));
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
