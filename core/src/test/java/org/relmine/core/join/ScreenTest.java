package org.relmine.core.join;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import org.junit.Test;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

public class ScreenTest {
  @Test
  public void isExactWhereNoScreenCanWin() {
    assertEquals(1024, Screen.choose(1024, 0.5, 1, 0.01).width());
    assertEquals(1024, Screen.choose(1024, 0.05, 0.999, 0.01).width());
    assertEquals(1024, Screen.choose(1024, -1, 0.999, 0.01).width());
    assertEquals(1024, Screen.choose(1024, 0.9, 0.999, 1).width());
    assertEquals(40, Screen.choose(40, 0.9, 0.999, 0.01).width());
  }

  @Test
  public void narrowsAsTheThresholdRisesOrTheRecallFalls() {
    int usual = Screen.choose(1024, 0.5, 0.999, 0.01).width();
    assertTrue(Screen.choose(1024, 0.7, 0.999, 0.01).width() < usual);
    assertTrue(Screen.choose(1024, 0.5, 0.9, 0.01).width() < usual);
  }

  @Test
  public void wideningEndsAtTheExactScreen() {
    assertEquals(Screen.exact(1024, 0.5), new Screen(200, 0.3).widen(1024, 0.5).widen(1024, 0.5));
  }

  /** All weight on two coordinates is the hardest case for a fast rotation. */
  @Test
  public void passesPairsAtTheThresholdAsOftenAsPromised() {
    int trials = 4000;
    for (int dimensions : new int[] {256, 257, 500}) {
      Screen screen = Screen.choose(dimensions, 0.6, 0.99, 0);
      assertTrue(screen.width() < dimensions);
      float[] one = Arrays.copyOf(new float[] {1}, dimensions);
      float[] other = Arrays.copyOf(new float[] {0.6f, 0.8f}, dimensions);
      int passed = 0;
      for (int seed = 0; seed < trials; seed++) {
        Rotation rotation = new Rotation(dimensions, seed);
        float[] left = Vectors.normalise(Arrays.copyOf(rotation.unit(one.clone()), screen.width()));
        float[] right =
            Vectors.normalise(Arrays.copyOf(rotation.unit(other.clone()), screen.width()));
        passed += Kernels.FASTEST.dot(left, right, screen.width()) >= screen.cutoff() ? 1 : 0;
      }
      assertTrue(dimensions + " dimensions passed " + passed, passed >= 0.99 * trials);
    }
  }
}
