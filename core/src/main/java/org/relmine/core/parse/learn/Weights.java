package org.relmine.core.parse.learn;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * An immutable linear classifier that reads one row, and no other memory, for each feature.
 *
 * <p>A feature's hash picks its row. The row holds a check byte from the hash and then a signed
 * byte for each class: 4 bytes for up to 3 classes, else whole longs. One unknown feature in 256
 * passes the check and adds a stray row, which costs less than the cache misses of a wider table.
 *
 * <p>Rows are summed in the 16-bit lanes of two registers, since they are too short for the
 * compiler's vectorised loops to pay off.
 */
public final class Weights implements Scorer {
  private static final int CACHE_LINE = 64;
  private static final int CHECK_BYTES = 1;
  private static final int CHECK_MASK = 0xFF;
  private static final long SIGN_BITS = 0x8080808080808080L;
  private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

  private final int classes;
  private final int slotBits;
  private final int rowBytes;
  private final float unit;

  /** Off the heap, since only there can rows be aligned with cache lines. */
  private final ByteBuffer table;

  private Weights(int classes, int slotBits, float unit) {
    this.classes = classes;
    this.slotBits = slotBits;
    this.unit = unit;
    int used = CHECK_BYTES + classes;
    rowBytes =
        used <= Integer.BYTES ? Integer.BYTES : (used + Long.BYTES - 1) / Long.BYTES * Long.BYTES;
    int bytes = rowBytes << slotBits;
    table =
        ByteBuffer.allocateDirect(bytes + 2 * CACHE_LINE)
            .alignedSlice(CACHE_LINE)
            .slice(0, bytes)
            .order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Rounds the weights, a row of them for each key. No two keys may have the same slot. */
  static Weights quantise(int classes, int slotBits, long[] keys, float[] weights) {
    float largest = Float.MIN_NORMAL;
    for (float weight : weights) {
      largest = Math.max(largest, Math.abs(weight));
    }
    Weights result = new Weights(classes, slotBits, largest / Byte.MAX_VALUE);
    for (int feature = 0; feature < keys.length; feature++) {
      int row = result.offset(keys[feature]);
      result.table.put(row, (byte) check(keys[feature]));
      for (int label = 0; label < classes; label++) {
        int rounded = Math.round(weights[feature * classes + label] / result.unit);
        result.table.put(row + CHECK_BYTES + label, (byte) rounded);
      }
    }
    return result;
  }

  static int slot(long key, int slotBits) {
    return (int) (key >>> (Long.SIZE - slotBits));
  }

  private int offset(long key) {
    return slot(key, slotBits) * rowBytes;
  }

  private static int check(long key) {
    return (int) (key >>> 24) & CHECK_MASK;
  }

  /** All ones if the row belongs to the key, else zero; a branch here would be unpredictable. */
  private static int matches(int rowStart, long key) {
    return (((rowStart & CHECK_MASK) ^ check(key)) - 1) >> 31;
  }

  @Override
  public int classes() {
    return classes;
  }

  @Override
  public void score(Features features, float[] scores) {
    if (rowBytes == Integer.BYTES) {
      scoreShortRows(features, scores);
    } else {
      scoreLongRows(features, scores);
    }
  }

  private void scoreShortRows(Features features, float[] scores) {
    int even = 0;
    int odd = 0;
    for (int i = 0; i < features.size; i++) {
      long key = features.keys[i];
      int row = table.getInt(slot(key, slotBits) * Integer.BYTES);
      int unsigned = (row & matches(row, key)) ^ (int) SIGN_BITS;
      even += unsigned & (int) EVEN_BYTES;
      odd += (unsigned >>> Byte.SIZE) & (int) EVEN_BYTES;
    }
    unpack(0, even, odd, features.size, scores);
  }

  private void scoreLongRows(Features features, float[] scores) {
    int[] offsets = features.rowOffsets;
    int found = 0;
    for (int i = 0; i < features.size; i++) {
      long key = features.keys[i];
      int offset = offset(key);
      offsets[found] = offset;
      found -= matches(table.get(offset), key);
    }
    for (int part = 0; part < rowBytes; part += Long.BYTES) {
      long even = 0;
      long odd = 0;
      for (int i = 0; i < found; i++) {
        long unsigned = table.getLong(offsets[i] + part) ^ SIGN_BITS;
        even += unsigned & EVEN_BYTES;
        odd += (unsigned >>> Byte.SIZE) & EVEN_BYTES;
      }
      unpack(part, even, odd, found, scores);
    }
  }

  private void unpack(int part, long even, long odd, int rowsSummed, float[] scores) {
    int first = part - CHECK_BYTES;
    int bias = rowsSummed * 128;
    for (int lane = 0; lane < 4; lane++) {
      int label = first + 2 * lane;
      if (label >= 0 && label < classes) {
        scores[label] = ((char) (even >>> (Short.SIZE * lane)) - bias) * unit;
      }
      if (label + 1 < classes) {
        scores[label + 1] = ((char) (odd >>> (Short.SIZE * lane)) - bias) * unit;
      }
    }
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(classes);
    out.writeInt(slotBits);
    out.writeFloat(unit);
    byte[] bytes = new byte[table.capacity()];
    table.get(0, bytes);
    out.write(bytes);
  }

  public static Weights read(DataInput in) throws IOException {
    Weights weights = new Weights(in.readInt(), in.readInt(), in.readFloat());
    byte[] bytes = new byte[weights.table.capacity()];
    in.readFully(bytes);
    weights.table.put(0, bytes);
    return weights;
  }
}
