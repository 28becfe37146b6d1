package org.relmine.core.svd;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.relmine.avro.BasisRow;

/**
 * A range of the columns of B, the transposed basis times the matrix, summed up row by row. Memory:
 * 8 bytes per direction for each column that has a weight.
 */
public final class ColumnBlock {
  /** So many columns stay in the second-level cache while their products are summed. */
  private static final int BATCH = 32;

  private final int from;
  private final int to;
  private final int width;
  private final Int2ObjectMap<double[]> columns = new Int2ObjectOpenHashMap<>();

  public ColumnBlock(int from, int to, int width) {
    this.from = from;
    this.to = to;
    this.width = width;
  }

  public static ByteBuffer encode(double[] basis) {
    ByteBuffer bytes = ByteBuffer.allocate(basis.length * Double.BYTES);
    doubles(bytes).put(basis);
    return bytes;
  }

  public static double[] basis(BasisRow row) {
    double[] basis = new double[row.getBasis().remaining() / Double.BYTES];
    doubles(row.getBasis()).get(basis);
    return basis;
  }

  public void add(BasisRow row) {
    double[] basis = basis(row);
    for (int i = 0; i < row.getColumns().size(); i++) {
      int column = row.getColumns().get(i);
      if (column >= from && column < to) {
        double weight = row.getWeights().get(i);
        double[] sums = columns.computeIfAbsent(column, unused -> new double[width]);
        for (int k = 0; k < sums.length; k++) {
          sums[k] += weight * basis[k];
        }
      }
    }
  }

  /** By number. */
  public Int2ObjectMap<double[]> columns() {
    return columns;
  }

  /** This block's share of B times its transpose: the rows of the lower triangle, end to end. */
  public double[] gram() {
    double[][] rows = new double[width][];
    Arrays.setAll(rows, row -> new double[row + 1]);
    List<double[]> all = new ArrayList<>(columns.values());
    all.addAll(Collections.nCopies(-all.size() & 3, new double[width]));
    for (List<double[]> batch : Lists.partition(all, BATCH)) {
      for (double[] row : rows) {
        for (int i = 0; i < batch.size(); i += 4) {
          addProducts(row, batch.get(i), batch.get(i + 1), batch.get(i + 2), batch.get(i + 3));
        }
      }
    }
    return Doubles.concat(rows);
  }

  private static void addProducts(double[] row, double[] a, double[] b, double[] c, double[] d) {
    double ofA = a[row.length - 1];
    double ofB = b[row.length - 1];
    double ofC = c[row.length - 1];
    double ofD = d[row.length - 1];
    for (int k = 0; k < row.length; k++) {
      row[k] += ofA * a[k] + ofB * b[k] + ofC * c[k] + ofD * d[k];
    }
  }

  private static DoubleBuffer doubles(ByteBuffer bytes) {
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer();
  }
}
