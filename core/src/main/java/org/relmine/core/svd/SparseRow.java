package org.relmine.core.svd;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.List;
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
}
