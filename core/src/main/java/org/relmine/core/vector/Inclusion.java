package org.relmine.core.vector;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.relmine.avro.PatternRow;

/**
 * A directional score: what holds of a narrow pattern ("X directed Y") also holds of a wider one
 * ("X worked on Y"), but not the other way round. Holds 12 bytes per weight of the rows it is
 * given.
 */
public final class Inclusion {
  private record Row(int[] columns, int[] inverseColumns, float[] weights, double sum) {}

  private final Int2ObjectMap<Row> rows = new Int2ObjectOpenHashMap<>();

  public void add(PatternRow row) {
    int[] columns = Ints.toArray(row.getColumns());
    int[] inverseColumns = Ints.toArray(row.getInverseColumns());
    float[] weights = Floats.toArray(row.getWeights());
    int[] order = IntStream.range(0, columns.length).toArray();
    IntArrays.radixSortIndirect(order, columns, false);
    Row sorted =
        new Row(
            new int[order.length],
            inverseColumns,
            new float[order.length],
            row.getWeights().stream().mapToDouble(w -> w).sum());
    for (int i = 0; i < order.length; i++) {
      sorted.columns[i] = columns[order[i]];
      sorted.weights[i] = weights[order[i]];
    }
    Arrays.sort(inverseColumns);
    rows.put(row.getPattern(), sorted);
  }

  /**
   * The share of the premise's weight that lies on features which the conclusion has too; 0 if
   * either has no row.
   *
   * @param inverse whether the premise's X is the conclusion's Y
   */
  public float of(int premise, int conclusion, boolean inverse) {
    Row narrow = rows.get(premise);
    Row wide = rows.get(conclusion);
    if (narrow == null || wide == null) {
      return 0;
    }
    int[] others = inverse ? wide.inverseColumns : wide.columns;
    double included = 0;
    for (int i = 0; i < narrow.columns.length; i++) {
      included += Arrays.binarySearch(others, narrow.columns[i]) >= 0 ? narrow.weights[i] : 0;
    }
    return (float) (included / narrow.sum);
  }
}
