package org.relmine.core.svd;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.util.List;
import org.junit.Test;
import org.relmine.avro.PatternRow;

public class MatrixShapeTest {
  @Test
  public void acceptsOnlyFiniteFallingValuesWithinTheNorm() {
    MatrixShape shape = new MatrixShape(4);
    shape.add(new PatternRow(0, List.of(0, 1), List.of(3f, 4f), List.of(2, 3), 1L, 1f));
    assertEquals(0.5, shape.checkedShare(new double[] {4, 3}), 1e-12);
    for (double[] wrong :
        new double[][] {{3, 4}, {4, Double.NaN}, {Double.POSITIVE_INFINITY}, {6, 5}}) {
      assertThrows(ArithmeticException.class, () -> shape.checkedShare(wrong));
    }
  }
}
