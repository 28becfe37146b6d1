package org.relmine.core.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.relmine.avro.PatternRow;
import org.relmine.core.svd.SparseRow;
import org.relmine.core.svd.VectorWeights;
import org.relmine.core.vector.Vectors;

/**
 * A pattern's sparse row at unit length, in one argument order.
 *
 * @param columns rising, and so from the most frequent feature to the rarest
 * @param weight how far a cosine with it can be trusted
 */
public record SparseUnit(int pattern, int[] columns, float[] values, float weight) {
  /** The pattern's row, followed by that of its inverse if it has one. */
  public static List<SparseUnit> of(PatternRow row, boolean weigh) {
    List<SparseUnit> orders = new ArrayList<>();
    for (SparseRow order : SparseRow.of(row)) {
      SparseRow sorted = order.sorted();
      float weight =
          weigh ? VectorWeights.of(order.weights(), row.getFullLength(), row.getMentions()) : 1;
      orders.add(
          new SparseUnit(
              row.getPattern(), sorted.columns(), Vectors.normalise(sorted.weights()), weight));
    }
    return orders;
  }

  /**
   * Rounded as the join rounds it. Costs a search of the longer row for each entry of the shorter.
   */
  public float cosine(SparseUnit other) {
    if (columns.length > other.columns.length) {
      return other.cosine(this);
    }
    double sum = 0;
    int from = 0;
    for (int i = 0; i < columns.length; i++) {
      int found = Arrays.binarySearch(other.columns, from, other.columns.length, columns[i]);
      from = found < 0 ? -found - 1 : found;
      sum += found < 0 ? 0 : (double) values[i] * other.values[found];
    }
    return Match.round((float) sum);
  }

  /** For each i up to the number of entries, the length of the first i entries. */
  float[] prefixLengths() {
    float[] lengths = new float[values.length + 1];
    double squares = 0;
    for (int i = 0; i < values.length; i++) {
      squares += (double) values[i] * values[i];
      lengths[i + 1] = (float) Math.sqrt(squares);
    }
    return lengths;
  }
}
