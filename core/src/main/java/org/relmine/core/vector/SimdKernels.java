package org.relmine.core.vector;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. Only {@link Kernels} may load this class, and only by name. No
 * vector passes through a method of ours: where that is not inlined, the vector is allocated.
 */
final class SimdKernels extends PlainKernels {
  private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;

  private static final VectorSpecies<Short> SHORTS = SPECIES.withLanes(short.class);
  private static final int LANES = SPECIES.length();
  private static final int SHORT_LANES = SHORTS.length();
  private static final int TILE_WIDTH = 2 * LANES;

  @Override
  public int tileWidth() {
    return TILE_WIDTH;
  }

  // The sums are separate variables because only those stay in registers.
  @Override
  public void multiplyTile(float[] left, float[] right, int dimensions, float[] scores) {
    FloatVector sum00 = FloatVector.zero(SPECIES);
    FloatVector sum01 = FloatVector.zero(SPECIES);
    FloatVector sum10 = FloatVector.zero(SPECIES);
    FloatVector sum11 = FloatVector.zero(SPECIES);
    FloatVector sum20 = FloatVector.zero(SPECIES);
    FloatVector sum21 = FloatVector.zero(SPECIES);
    FloatVector sum30 = FloatVector.zero(SPECIES);
    FloatVector sum31 = FloatVector.zero(SPECIES);
    FloatVector sum40 = FloatVector.zero(SPECIES);
    FloatVector sum41 = FloatVector.zero(SPECIES);
    FloatVector sum50 = FloatVector.zero(SPECIES);
    FloatVector sum51 = FloatVector.zero(SPECIES);
    for (int k = 0; k < dimensions; k++) {
      FloatVector right0 = FloatVector.fromArray(SPECIES, right, k * TILE_WIDTH);
      FloatVector right1 = FloatVector.fromArray(SPECIES, right, k * TILE_WIDTH + LANES);
      FloatVector left0 = FloatVector.broadcast(SPECIES, left[k * TILE_HEIGHT]);
      sum00 = left0.fma(right0, sum00);
      sum01 = left0.fma(right1, sum01);
      FloatVector left1 = FloatVector.broadcast(SPECIES, left[k * TILE_HEIGHT + 1]);
      sum10 = left1.fma(right0, sum10);
      sum11 = left1.fma(right1, sum11);
      FloatVector left2 = FloatVector.broadcast(SPECIES, left[k * TILE_HEIGHT + 2]);
      sum20 = left2.fma(right0, sum20);
      sum21 = left2.fma(right1, sum21);
      FloatVector left3 = FloatVector.broadcast(SPECIES, left[k * TILE_HEIGHT + 3]);
      sum30 = left3.fma(right0, sum30);
      sum31 = left3.fma(right1, sum31);
      FloatVector left4 = FloatVector.broadcast(SPECIES, left[k * TILE_HEIGHT + 4]);
      sum40 = left4.fma(right0, sum40);
      sum41 = left4.fma(right1, sum41);
      FloatVector left5 = FloatVector.broadcast(SPECIES, left[k * TILE_HEIGHT + 5]);
      sum50 = left5.fma(right0, sum50);
      sum51 = left5.fma(right1, sum51);
    }
    sum00.intoArray(scores, 0);
    sum01.intoArray(scores, LANES);
    sum10.intoArray(scores, 2 * LANES);
    sum11.intoArray(scores, 3 * LANES);
    sum20.intoArray(scores, 4 * LANES);
    sum21.intoArray(scores, 5 * LANES);
    sum30.intoArray(scores, 6 * LANES);
    sum31.intoArray(scores, 7 * LANES);
    sum40.intoArray(scores, 8 * LANES);
    sum41.intoArray(scores, 9 * LANES);
    sum50.intoArray(scores, 10 * LANES);
    sum51.intoArray(scores, 11 * LANES);
  }

  @Override
  public int nextAtLeast(float[] scores, int start, float cutoff) {
    int index = start;
    for (; index + LANES <= scores.length; index += LANES) {
      VectorMask<Float> reached =
          FloatVector.fromArray(SPECIES, scores, index).compare(VectorOperators.GE, cutoff);
      if (reached.anyTrue()) {
        break;
      }
    }
    return super.nextAtLeast(scores, index, cutoff);
  }

  @Override
  public void multiplyTile(short[] left, short[] right, int dimensions, short[] scores) {
    ShortVector sum00 = ShortVector.zero(SHORTS);
    ShortVector sum01 = ShortVector.zero(SHORTS);
    ShortVector sum10 = ShortVector.zero(SHORTS);
    ShortVector sum11 = ShortVector.zero(SHORTS);
    ShortVector sum20 = ShortVector.zero(SHORTS);
    ShortVector sum21 = ShortVector.zero(SHORTS);
    ShortVector sum30 = ShortVector.zero(SHORTS);
    ShortVector sum31 = ShortVector.zero(SHORTS);
    ShortVector sum40 = ShortVector.zero(SHORTS);
    ShortVector sum41 = ShortVector.zero(SHORTS);
    ShortVector sum50 = ShortVector.zero(SHORTS);
    ShortVector sum51 = ShortVector.zero(SHORTS);
    for (int k = 0; k < dimensions; k++) {
      ShortVector right0 = ShortVector.fromArray(SHORTS, right, k * 2 * SHORT_LANES);
      ShortVector right1 = ShortVector.fromArray(SHORTS, right, k * 2 * SHORT_LANES + SHORT_LANES);
      ShortVector left0 = ShortVector.broadcast(SHORTS, left[k * TILE_HEIGHT]);
      sum00 = left0.mul(right0).add(sum00);
      sum01 = left0.mul(right1).add(sum01);
      ShortVector left1 = ShortVector.broadcast(SHORTS, left[k * TILE_HEIGHT + 1]);
      sum10 = left1.mul(right0).add(sum10);
      sum11 = left1.mul(right1).add(sum11);
      ShortVector left2 = ShortVector.broadcast(SHORTS, left[k * TILE_HEIGHT + 2]);
      sum20 = left2.mul(right0).add(sum20);
      sum21 = left2.mul(right1).add(sum21);
      ShortVector left3 = ShortVector.broadcast(SHORTS, left[k * TILE_HEIGHT + 3]);
      sum30 = left3.mul(right0).add(sum30);
      sum31 = left3.mul(right1).add(sum31);
      ShortVector left4 = ShortVector.broadcast(SHORTS, left[k * TILE_HEIGHT + 4]);
      sum40 = left4.mul(right0).add(sum40);
      sum41 = left4.mul(right1).add(sum41);
      ShortVector left5 = ShortVector.broadcast(SHORTS, left[k * TILE_HEIGHT + 5]);
      sum50 = left5.mul(right0).add(sum50);
      sum51 = left5.mul(right1).add(sum51);
    }
    sum00.intoArray(scores, 0);
    sum01.intoArray(scores, SHORT_LANES);
    sum10.intoArray(scores, 2 * SHORT_LANES);
    sum11.intoArray(scores, 3 * SHORT_LANES);
    sum20.intoArray(scores, 4 * SHORT_LANES);
    sum21.intoArray(scores, 5 * SHORT_LANES);
    sum30.intoArray(scores, 6 * SHORT_LANES);
    sum31.intoArray(scores, 7 * SHORT_LANES);
    sum40.intoArray(scores, 8 * SHORT_LANES);
    sum41.intoArray(scores, 9 * SHORT_LANES);
    sum50.intoArray(scores, 10 * SHORT_LANES);
    sum51.intoArray(scores, 11 * SHORT_LANES);
  }

  @Override
  public int nextAtLeast(short[] scores, int start, short cutoff) {
    int index = start;
    while (index + SHORT_LANES <= scores.length
        && !ShortVector.fromArray(SHORTS, scores, index)
            .compare(VectorOperators.GE, cutoff)
            .anyTrue()) {
      index += SHORT_LANES;
    }
    return super.nextAtLeast(scores, index, cutoff);
  }

  @Override
  public void butterfly(float[] values, int start, int length) {
    if (length % LANES != 0) {
      super.butterfly(values, start, length);
      return;
    }
    for (int k = start; k < start + length; k += LANES) {
      FloatVector low = FloatVector.fromArray(SPECIES, values, k);
      FloatVector high = FloatVector.fromArray(SPECIES, values, k + length);
      low.add(high).intoArray(values, k);
      low.sub(high).intoArray(values, k + length);
    }
  }

  @Override
  public float dot(float[] left, float[] right, int dimensions) {
    FloatVector even = FloatVector.zero(SPECIES);
    FloatVector odd = FloatVector.zero(SPECIES);
    int k = 0;
    for (; k < (dimensions & -(2 * LANES)); k += 2 * LANES) {
      even =
          FloatVector.fromArray(SPECIES, left, k)
              .fma(FloatVector.fromArray(SPECIES, right, k), even);
      odd =
          FloatVector.fromArray(SPECIES, left, k + LANES)
              .fma(FloatVector.fromArray(SPECIES, right, k + LANES), odd);
    }
    float sum = even.add(odd).reduceLanes(VectorOperators.ADD);
    for (; k < dimensions; k++) {
      sum += left[k] * right[k];
    }
    return sum;
  }

  @Override
  public void addScaled(
      float scale, float[] from, int fromStart, float[] to, int toStart, int length) {
    int k = 0;
    for (; k < SPECIES.loopBound(length); k += LANES) {
      FloatVector.fromArray(SPECIES, from, fromStart + k)
          .mul(scale)
          .add(FloatVector.fromArray(SPECIES, to, toStart + k))
          .intoArray(to, toStart + k);
    }
    super.addScaled(scale, from, fromStart + k, to, toStart + k, length - k);
  }

  // Two vectors at a time, so that each other's reference and step are fetched half as often.
  @Override
  public void exchange(float[] vector, float[][] others, float[] steps) {
    int k = 0;
    for (; k < (vector.length & -(2 * LANES)); k += 2 * LANES) {
      FloatVector low = FloatVector.fromArray(SPECIES, vector, k);
      FloatVector high = FloatVector.fromArray(SPECIES, vector, k + LANES);
      FloatVector newLow = low;
      FloatVector newHigh = high;
      for (int i = 0; i < others.length; i++) {
        FloatVector step = FloatVector.broadcast(SPECIES, steps[i]);
        FloatVector otherLow = FloatVector.fromArray(SPECIES, others[i], k);
        FloatVector otherHigh = FloatVector.fromArray(SPECIES, others[i], k + LANES);
        newLow = otherLow.fma(step, newLow);
        newHigh = otherHigh.fma(step, newHigh);
        low.fma(step, otherLow).intoArray(others[i], k);
        high.fma(step, otherHigh).intoArray(others[i], k + LANES);
      }
      newLow.intoArray(vector, k);
      newHigh.intoArray(vector, k + LANES);
    }
    exchangeFrom(k, vector, others, steps);
  }
}
