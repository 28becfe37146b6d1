package org.relmine.core.vector;

import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;

/**
 * The fvecs format: each vector is its dimension as a 32-bit integer, then that many 32-bit floats,
 * all little-endian. An instance reads one stream, which its caller buffers and closes.
 */
public final class Fvecs {
  /** Text or another format, taken for a header, gives a far larger number. */
  private static final int MAX_DIMENSIONS = 1 << 16;

  private final InputStream in;
  private final String fileName;
  private byte[] body = {};
  private float[] vector = {};
  private long row;

  public Fvecs(InputStream in, String fileName) {
    this.in = in;
    this.fileName = fileName;
  }

  public static void write(float[] vector, OutputStream out) throws IOException {
    out.write(Ints.toByteArray(Integer.reverseBytes(vector.length)));
    out.write(Vectors.encode(vector).array());
  }

  public static long rowBytes(int dimensions) {
    return Integer.BYTES + (long) dimensions * Float.BYTES;
  }

  /**
   * The next vector, in an array that is reused, or null at the end. All are finite and have the
   * same dimension.
   */
  public float @Nullable [] next() throws IOException {
    byte[] header = in.readNBytes(Integer.BYTES);
    if (header.length == 0) {
      return null;
    }
    requireWhole(header.length, Integer.BYTES);
    int declared = Integer.reverseBytes(Ints.fromByteArray(header));
    if (declared < 1 || declared > MAX_DIMENSIONS) {
      throw fault(
          "claims " + declared + " dimensions",
          "give an fvecs file with 1 to " + MAX_DIMENSIONS + " dimensions");
    }
    if (row > 0 && declared != vector.length) {
      throw fault(
          "has " + declared + " dimensions, but row 0 has " + vector.length,
          "give vectors of one dimension");
    }
    if (row == 0) {
      vector = new float[declared];
      body = new byte[declared * Float.BYTES];
    }
    requireWhole(in.readNBytes(body, 0, body.length), body.length);
    Vectors.floats(ByteBuffer.wrap(body)).get(vector);
    for (float value : vector) {
      if (!Float.isFinite(value)) {
        throw fault("holds " + value, "replace or remove values that are not finite");
      }
    }
    row++;
    return vector;
  }

  private void requireWhole(int read, int expected) {
    if (read < expected) {
      throw fault("is cut short", "write or copy the file again");
    }
  }

  private InputException fault(String cause, String remedy) {
    return new InputException("row " + row + " of " + fileName + " " + cause, remedy);
  }
}
