package org.relmine.core.vector;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import org.relmine.avro.PatternRow;
import org.relmine.core.svd.SparseRow;

/**
 * A directional score: what holds of a narrow pattern ("X directed Y") also holds of a wider one
 * ("X worked on Y"), but not the other way round. Holds 12 bytes per weight of the rows it is
 * given.
 */
public final class Inclusion {
  private record Row(int[] columns, int[] inverseColumns, float[] weights, double sum) {}

  private final Int2ObjectMap<Row> rows = new Int2ObjectOpenHashMap<>();

  public void add(PatternRow row) {
    SparseRow direct = SparseRow.of(row).get(0).sorted();
    int[] inverseColumns = Ints.toArray(row.getInverseColumns());
    Arrays.sort(inverseColumns);
    double sum = row.getWeights().stream().mapToDouble(w -> w).sum();
    rows.put(row.getPattern(), new Row(direct.columns(), inverseColumns, direct.weights(), sum));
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
