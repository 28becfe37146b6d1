package org.relmine.core.vector;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;
import org.relmine.avro.PatternRow;

public class InclusionTest {
  @Test
  public void aNarrowPatternImpliesAWideOneMoreThanTheOtherWayRound() {
    Inclusion inclusion = new Inclusion();
    inclusion.add(new PatternRow(0, List.of(4, 2), List.of(3f, 1f), List.of(5, 3), 2L, 1f));
    inclusion.add(
        new PatternRow(
            1, List.of(8, 4, 3, 6), List.of(1f, 2f, 3f, 4f), List.of(9, 5, 2, 7), 4L, 1f));
    assertEquals(0.75, inclusion.of(0, 1, false), 1e-6);
    assertEquals(0.2, inclusion.of(1, 0, false), 1e-6);
    assertEquals(0.25, inclusion.of(0, 1, true), 1e-6);
    assertEquals(0.3, inclusion.of(1, 0, true), 1e-6);
    assertEquals(0, inclusion.of(0, 7, false), 0);
  }
}
