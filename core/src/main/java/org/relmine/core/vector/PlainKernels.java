package org.relmine.core.vector;

/** The kernels in plain Java, for a JVM without the Vector API. */
class PlainKernels implements Kernels {
  @Override
  public int tileWidth() {
    return 2;
  }

  @Override
  public void multiplyTile(float[] left, float[] right, int dimensions, float[] scores) {
    for (int row = 0; row < TILE_HEIGHT; row += 2) {
      float upperFirst = 0;
      float upperSecond = 0;
      float lowerFirst = 0;
      float lowerSecond = 0;
      for (int k = 0; k < dimensions; k++) {
        float upper = left[k * TILE_HEIGHT + row];
        float lower = left[k * TILE_HEIGHT + row + 1];
        upperFirst += upper * right[2 * k];
        upperSecond += upper * right[2 * k + 1];
        lowerFirst += lower * right[2 * k];
        lowerSecond += lower * right[2 * k + 1];
      }
      scores[2 * row] = upperFirst;
      scores[2 * row + 1] = upperSecond;
      scores[2 * row + 2] = lowerFirst;
      scores[2 * row + 3] = lowerSecond;
    }
  }

  @Override
  public int nextAtLeast(float[] scores, int start, float cutoff) {
    int index = start;
    while (index < scores.length && scores[index] < cutoff) {
      index++;
    }
    return index;
  }

  @Override
  public void multiplyTile(short[] left, short[] right, int dimensions, short[] scores) {
    for (int cell = 0; cell < 4 * TILE_HEIGHT; cell += 2) {
      int first = 0;
      int second = 0;
      for (int k = 0; k < dimensions; k++) {
        int factor = left[k * TILE_HEIGHT + cell / 4];
        first += factor * right[4 * k + cell % 4];
        second += factor * right[4 * k + cell % 4 + 1];
      }
      scores[cell] = (short) first;
      scores[cell + 1] = (short) second;
    }
  }

  @Override
  public int nextAtLeast(short[] scores, int start, short cutoff) {
    int index = start;
    while (index < scores.length && scores[index] < cutoff) {
      index++;
    }
    return index;
  }

  @Override
  public void butterfly(float[] values, int start, int length) {
    for (int k = start; k < start + length; k++) {
      float low = values[k];
      values[k] = low + values[k + length];
      values[k + length] = low - values[k + length];
    }
  }

  @Override
  public float dot(float[] left, float[] right, int dimensions) {
    double sum = 0;
    for (int k = 0; k < dimensions; k++) {
      sum += left[k] * right[k];
    }
    return (float) sum;
  }

  @Override
  public void addScaled(
      float scale, float[] from, int fromStart, float[] to, int toStart, int length) {
    for (int k = 0; k < length; k++) {
      to[toStart + k] += scale * from[fromStart + k];
    }
  }

  @Override
  public void exchange(float[] vector, float[][] others, float[] steps) {
    exchangeFrom(0, vector, others, steps);
  }

  static void exchangeFrom(int start, float[] vector, float[][] others, float[] steps) {
    for (int k = start; k < vector.length; k++) {
      float before = vector[k];
      for (int i = 0; i < others.length; i++) {
        vector[k] += steps[i] * others[i][k];
        others[i][k] += steps[i] * before;
      }
    }
  }
}
