package org.relmine.core.svd;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.relmine.core.vector.Kernels;

/**
 * Multiplies by A times A transposed without forming it, with the same result on any number of
 * threads. Memory: 8 bytes per non-zero, 4 per column, and 256 per row for each thread.
 */
final class GramOperator {
  /** Dense columns handled at once: few enough that the scattered rows stay in cache. */
  static final int PANEL = 32;

  /** A column with one non-zero only scales that row, so all such columns fold into this. */
  private final float[] diagonal;

  private final int[] columnStarts;
  private final int[] entryRows;
  private final float[] entryWeights;

  GramOperator(List<SparseRow> rows, int columns) {
    int[] sizes = new int[columns];
    rows.forEach(row -> Arrays.stream(row.columns()).forEach(column -> sizes[column]++));
    int[] nextEntry = new int[columns];
    int entries = 0;
    for (int column = 0; column < columns; column++) {
      nextEntry[column] = entries;
      entries += sizes[column] > 1 ? sizes[column] : 0;
    }
    IntStream shared = IntStream.range(0, columns).filter(column -> sizes[column] > 1);
    columnStarts = IntStream.concat(shared.map(c -> nextEntry[c]), IntStream.of(entries)).toArray();
    diagonal = new float[rows.size()];
    entryRows = new int[entries];
    entryWeights = new float[entries];
    for (int row = 0; row < rows.size(); row++) {
      SparseRow sparse = rows.get(row);
      for (int i = 0; i < sparse.columns().length; i++) {
        int column = sparse.columns()[i];
        float weight = sparse.weights()[i];
        if (sizes[column] == 1) {
          diagonal[row] += weight * weight;
        } else {
          entryRows[nextEntry[column]] = row;
          entryWeights[nextEntry[column]++] = weight;
        }
      }
    }
  }

  /** Overwrites {@code product}, which may be {@code factor} itself. */
  void multiply(TallMatrix factor, TallMatrix product) {
    IntStream.range(0, IntMath.divide(factor.width(), PANEL, RoundingMode.CEILING))
        .parallel()
        .forEach(panel -> product.setPanel(panel, multiply(factor.panel(panel))));
  }

  private float[] multiply(float[] panel) {
    Kernels kernels = Kernels.FASTEST;
    float[] product = new float[panel.length];
    for (int row = 0; row < diagonal.length; row++) {
      kernels.addScaled(diagonal[row], panel, row * PANEL, product, row * PANEL, PANEL);
    }
    float[] sum = new float[PANEL];
    for (int column = 0; column + 1 < columnStarts.length; column++) {
      Arrays.fill(sum, 0);
      for (int entry = columnStarts[column]; entry < columnStarts[column + 1]; entry++) {
        kernels.addScaled(entryWeights[entry], panel, entryRows[entry] * PANEL, sum, 0, PANEL);
      }
      for (int entry = columnStarts[column]; entry < columnStarts[column + 1]; entry++) {
        kernels.addScaled(entryWeights[entry], sum, 0, product, entryRows[entry] * PANEL, PANEL);
      }
    }
    return product;
  }
}
