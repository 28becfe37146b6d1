package org.relmine.core.join;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

/**
 * A seeded orthogonal transform: it keeps every cosine, and the first coordinates of its output are
 * a random orthogonal projection, however many are taken. Serves one thread, with 28 bytes per
 * dimension.
 *
 * <p>Each round shuffles the coordinates, flips signs and mixes by Walsh-Hadamard transforms, so a
 * vector costs n log n steps and not the n squared of a dense rotation.
 */
public final class Rotation {
  private static final int ROUNDS = 3;

  /** The shuffles carry each coordinate everywhere, so one transform need not. */
  private static final int MOST_MIXED = 64;

  private final int[][] sources = new int[ROUNDS][];
  private final float[][] signs = new float[ROUNDS][];
  private final float[] spare;

  public Rotation(int dimensions, long seed) {
    spare = new float[dimensions];
    Random random = new Random(seed);
    for (int round = 0; round < ROUNDS; round++) {
      sources[round] = IntArrays.shuffle(IntStream.range(0, dimensions).toArray(), random);
      signs[round] = new float[dimensions];
      for (int k = 0; k < dimensions; k++) {
        signs[round][k] = random.nextBoolean() ? 1 : -1;
      }
    }
  }

  /** Rotates a vector in place, and scales it to unit length unless it is zero. */
  public float[] unit(float[] vector) {
    Vectors.normalise(vector);
    int window = Integer.highestOneBit(vector.length);
    for (int round = 0; round < ROUNDS; round++) {
      shuffle(vector, sources[round]);
      // The transform needs a power of two; two overlapping windows cover any other length.
      mix(vector, 0, window, signs[round]);
      if (window < vector.length) {
        mix(vector, vector.length - window, window, signs[round]);
      }
    }
    return vector;
  }

  private void shuffle(float[] vector, int[] from) {
    System.arraycopy(vector, 0, spare, 0, spare.length);
    for (int k = 0; k < from.length; k++) {
      vector[k] = spare[from[k]];
    }
  }

  private static void mix(float[] values, int start, int length, float[] signs) {
    // Without fresh signs, a second transform would largely undo the first.
    int mixed = Math.min(length, MOST_MIXED);
    float scale = (float) (1 / Math.sqrt(mixed));
    for (int k = start; k < start + length; k++) {
      values[k] *= scale * signs[k];
    }
    for (int span = length / mixed; span < length; span *= 2) {
      for (int group = start; group < start + length; group += 2 * span) {
        Kernels.FASTEST.butterfly(values, group, span);
      }
    }
  }
}
