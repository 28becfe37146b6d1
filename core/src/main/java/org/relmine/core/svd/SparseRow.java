package org.relmine.core.svd;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.List;
import java.util.stream.IntStream;
import org.relmine.avro.PatternRow;

/** One matrix row: distinct columns in any order, and their weights. */
public record SparseRow(int[] columns, float[] weights) {
  /** The pattern's row, followed by that of its inverse if it has one. */
  public static List<SparseRow> of(PatternRow pattern) {
    float[] weights = Floats.toArray(pattern.getWeights());
    SparseRow direct = new SparseRow(Ints.toArray(pattern.getColumns()), weights);
    return pattern.getInverseColumns().isEmpty()
        ? List.of(direct)
        : List.of(direct, new SparseRow(Ints.toArray(pattern.getInverseColumns()), weights));
  }

  /** A copy with its columns rising. */
  public SparseRow sorted() {
    int[] places = IntStream.range(0, columns.length).toArray();
    IntArrays.radixSortIndirect(places, columns, false);
    SparseRow sorted = new SparseRow(new int[places.length], new float[places.length]);
    for (int i = 0; i < places.length; i++) {
      sorted.columns[i] = columns[places[i]];
      sorted.weights[i] = weights[places[i]];
    }
    return sorted;
  }
}
