package org.relmine.core.vector;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import org.relmine.avro.PatternVector;

/** Dense vectors, and their stored form as little-endian floats. */
public final class Vectors {
  private Vectors() {}

  public static ByteBuffer encode(float[] vector) {
    ByteBuffer bytes = ByteBuffer.allocate(vector.length * Float.BYTES);
    floats(bytes).put(vector);
    return bytes;
  }

  /** The record of a pattern's vector, followed by that of its inverse if it has one. */
  public static PatternVector record(int pattern, List<float[]> orders) {
    if (!orders.stream().mapToDouble(Vectors::squaredLength).allMatch(Double::isFinite)) {
      throw new ArithmeticException("The vector of pattern " + pattern + " is not finite");
    }
    float[] inverse = orders.size() > 1 ? orders.get(1) : new float[0];
    return new PatternVector(pattern, encode(orders.get(0)), encode(inverse), 1f);
  }

  /** Copies the remaining bytes, and leaves the buffer as it was. */
  public static float[] decode(ByteBuffer bytes) {
    float[] vector = new float[bytes.remaining() / Float.BYTES];
    floats(bytes).get(vector);
    return vector;
  }

  public static float[] toFloats(double[] values) {
    float[] floats = new float[values.length];
    for (int k = 0; k < values.length; k++) {
      floats[k] = (float) values[k];
    }
    return floats;
  }

  public static double squaredLength(float[] vector) {
    double sum = 0;
    for (float value : vector) {
      sum += (double) value * value;
    }
    return sum;
  }

  /** Scales a vector to unit length in place. A zero vector stays as it is. */
  public static float[] normalise(float[] vector) {
    double squaredLength = squaredLength(vector);
    double scale = squaredLength == 0 ? 0 : 1 / Math.sqrt(squaredLength);
    for (int k = 0; k < vector.length; k++) {
      vector[k] = (float) (vector[k] * scale);
    }
    return vector;
  }

  public static boolean isZero(float[] vector) {
    for (float value : vector) {
      if (value != 0) {
        return false;
      }
    }
    return true;
  }

  static FloatBuffer floats(ByteBuffer bytes) {
    return bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
  }
}
