package org.relmine.core.svd;

import static org.junit.Assert.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.Test;
import org.relmine.core.vector.Kernels;

public class RandomizedSvdTest {
  /** Each row has one of 40 shared columns, or one of its own: the exact result is evident. */
  @Test
  public void isExactAcrossSeveralChunksAndPanels() {
    int shared = 40;
    int lone = 3;
    int rank = 60;
    Random random = new Random(1);
    List<SparseRow> rows = new ArrayList<>();
    for (int row = 0; row < 2 * TallMatrix.CHUNK_ROWS + 5; row++) {
      int column = row < lone ? shared + row : random.nextInt(shared);
      rows.add(new SparseRow(new int[] {column}, new float[] {1 + random.nextFloat()}));
    }
    RandomizedSvd svd = new RandomizedSvd(rows, 100, rank, 1, 1, done -> {});
    for (int p = 0; p < rows.size(); p++) {
      for (int q = 0; q < 50; q++) {
        boolean sameColumn = rows.get(p).columns()[0] == rows.get(q).columns()[0];
        double expected = sameColumn ? rows.get(p).weights()[0] * rows.get(q).weights()[0] : 0;
        assertEquals(expected, Kernels.FASTEST.dot(svd.vector(p), svd.vector(q), rank), 1e-3);
      }
    }
  }
}
