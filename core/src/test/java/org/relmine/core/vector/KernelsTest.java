package org.relmine.core.vector;

import static org.junit.Assert.assertEquals;
import static org.relmine.core.vector.Kernels.TILE_HEIGHT;

import com.google.common.primitives.Shorts;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class KernelsTest {
  private static final int LENGTH = 77;

  @Parameterized.Parameter public Kernels kernels;

  private final Random random = new Random(1);

  @Parameterized.Parameters
  public static List<Kernels> kernels() {
    return List.of(new PlainKernels(), Kernels.FASTEST);
  }

  @Test
  public void tileHoldsEveryDotProduct() {
    int width = kernels.tileWidth();
    float[] left = random(TILE_HEIGHT * LENGTH);
    float[] right = random(width * LENGTH);
    float[] scores = new float[TILE_HEIGHT * width];
    kernels.multiplyTile(left, right, LENGTH, scores);
    for (int cell = 0; cell < scores.length; cell++) {
      int row = cell / width;
      int column = cell % width;
      double expected =
          IntStream.range(0, LENGTH)
              .mapToDouble(k -> left[k * TILE_HEIGHT + row] * right[k * width + column])
              .sum();
      assertEquals(expected, scores[cell], 1e-5);
    }
  }

  @Test
  public void aTileOfShortsHoldsEveryDotProductThoughItsSumsWrapAround() {
    int width = 2 * kernels.tileWidth();
    short[] left = Shorts.toArray(random.ints(TILE_HEIGHT * LENGTH).boxed().toList());
    short[] right = Shorts.toArray(random.ints(width * LENGTH).boxed().toList());
    short[] scores = new short[TILE_HEIGHT * width];
    kernels.multiplyTile(left, right, LENGTH, scores);
    for (int cell = 0; cell < scores.length; cell++) {
      long dot = 0;
      for (int k = 0; k < LENGTH; k++) {
        dot += left[k * TILE_HEIGHT + cell / width] * right[k * width + cell % width];
      }
      assertEquals((short) dot, scores[cell]);
    }
    short highest = Shorts.max(scores);
    assertEquals(Shorts.indexOf(scores, highest), kernels.nextAtLeast(scores, 0, highest));
  }

  @Test
  public void scanStopsAtTheFirstScoreThatReachesTheCutoff() {
    float[] scores = new float[LENGTH];
    scores[20] = 0.5f;
    scores[76] = 1;
    assertEquals(20, kernels.nextAtLeast(scores, 0, 0.5f));
    assertEquals(76, kernels.nextAtLeast(scores, 21, 0.5f));
    assertEquals(LENGTH, kernels.nextAtLeast(scores, 0, 2));
  }

  @Test
  public void dotCoversExactlyTheGivenDimensions() {
    float[] left = random(LENGTH + 9);
    float[] right = random(LENGTH + 9);
    double expected = IntStream.range(0, LENGTH).mapToDouble(k -> left[k] * right[k]).sum();
    assertEquals(expected, kernels.dot(left, right, LENGTH), 1e-5);
  }

  @Test
  public void addScaledTouchesOnlyItsStretch() {
    float[] from = random(LENGTH);
    float[] to = new float[LENGTH];
    kernels.addScaled(2, from, 3, to, 5, 41);
    for (int k = 0; k < LENGTH; k++) {
      assertEquals(k >= 5 && k < 46 ? 2 * from[k - 2] : 0, to[k], 0);
    }
  }

  @Test
  public void exchangeStepsBothSidesFromTheirOldValues() {
    float[] vector = random(LENGTH);
    float[][] others = {random(LENGTH), random(LENGTH)};
    float[] newVector = vector.clone();
    float[][] newOthers = {others[0].clone(), others[1].clone()};
    kernels.exchange(newVector, newOthers, new float[] {0.5f, -2});
    for (int k = 0; k < LENGTH; k++) {
      assertEquals(vector[k] + 0.5 * others[0][k] - 2 * others[1][k], newVector[k], 1e-6);
      assertEquals(others[0][k] + 0.5 * vector[k], newOthers[0][k], 1e-6);
      assertEquals(others[1][k] - 2 * vector[k], newOthers[1][k], 1e-6);
    }
  }

  private float[] random(int length) {
    return Vectors.toFloats(random.doubles(length, -1, 1).toArray());
  }
}
