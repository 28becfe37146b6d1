package org.relmine.core.parse.learn;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * An immutable linear classifier that reads one row, and no other memory, for each feature.
 *
 * <p>A feature's hash picks its row. The row holds a 16-bit check of the hash and then a signed
 * byte for each class, padded to whole longs: 8 bytes for up to 6 classes, 64 for up to 62. When
 * features compete for a row the most important one keeps it, and that is all the pruning.
 *
 * <p>Rows are summed in the 16-bit lanes of two longs, since they are too short for the compiler's
 * vectorised loops to pay off.
 */
public final class Weights implements Scorer {
  private static final int CHECK_BYTES = 2;
  private static final int CHECK_MASK = 0xFFFF;
  private static final long SIGN_BITS = 0x8080808080808080L;
  private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;

  private final int classes;
  private final int slotBits;
  private final int rowLength;
  private final float unit;
  private final long[] table;

  private Weights(int classes, int slotBits, float unit) {
    this.classes = classes;
    this.slotBits = slotBits;
    this.unit = unit;
    rowLength = (CHECK_BYTES + classes + Long.BYTES - 1) / Long.BYTES;
    table = new long[rowLength << slotBits];
  }

  static Weights quantise(
      int classes, int slotBits, long[] keys, float[] weights, float[] importance) {
    float largest = Float.MIN_NORMAL;
    for (float weight : weights) {
      largest = Math.max(largest, Math.abs(weight));
    }
    Weights result = new Weights(classes, slotBits, largest / Byte.MAX_VALUE);
    float[] holder = new float[1 << slotBits];
    for (int feature = 0; feature < keys.length; feature++) {
      int slot = result.slot(keys[feature]);
      if (importance[feature] > holder[slot]) {
        holder[slot] = importance[feature];
        result.store(keys[feature], weights, feature * classes);
      }
    }
    return result;
  }

  private void store(long key, float[] weights, int from) {
    ByteBuffer row = ByteBuffer.allocate(rowLength * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    row.putShort((short) check(key));
    for (int label = 0; label < classes; label++) {
      row.put((byte) Math.round(weights[from + label] / unit));
    }
    row.rewind().asLongBuffer().get(table, slot(key) * rowLength, rowLength);
  }

  private int slot(long key) {
    return (int) (key >>> (Long.SIZE - slotBits));
  }

  private static int check(long key) {
    return (int) (key >>> 24) & CHECK_MASK;
  }

  /** All ones if the row belongs to the key, else zero; a branch here would be unpredictable. */
  private static long matches(long rowStart, long key) {
    return (((rowStart & CHECK_MASK) ^ check(key)) - 1) >> 63;
  }

  @Override
  public int classes() {
    return classes;
  }

  @Override
  public void score(Features features, float[] scores) {
    if (rowLength == 1) {
      scoreShortRows(features, scores);
    } else {
      scoreLongRows(features, scores);
    }
  }

  private void scoreShortRows(Features features, float[] scores) {
    long even = 0;
    long odd = 0;
    for (int i = 0; i < features.size; i++) {
      long key = features.keys[i];
      long row = table[slot(key)];
      long unsigned = (row & matches(row, key)) ^ SIGN_BITS;
      even += unsigned & EVEN_BYTES;
      odd += (unsigned >>> Byte.SIZE) & EVEN_BYTES;
    }
    unpack(0, even, odd, features.size, scores);
  }

  private void scoreLongRows(Features features, float[] scores) {
    int[] offsets = features.rowOffsets;
    int found = 0;
    for (int i = 0; i < features.size; i++) {
      long key = features.keys[i];
      int offset = slot(key) * rowLength;
      offsets[found] = offset;
      found -= (int) matches(table[offset], key);
    }
    for (int part = 0; part < rowLength; part++) {
      long even = 0;
      long odd = 0;
      for (int i = 0; i < found; i++) {
        long unsigned = table[offsets[i] + part] ^ SIGN_BITS;
        even += unsigned & EVEN_BYTES;
        odd += (unsigned >>> Byte.SIZE) & EVEN_BYTES;
      }
      unpack(part, even, odd, found, scores);
    }
  }

  private void unpack(int part, long even, long odd, int rowsSummed, float[] scores) {
    int first = part * Long.BYTES - CHECK_BYTES;
    int bias = rowsSummed * 128;
    for (int lane = 0; lane < 4; lane++) {
      int label = first + 2 * lane;
      if (label >= 0 && label < classes) {
        scores[label] = ((char) (even >>> (Short.SIZE * lane)) - bias) * unit;
      }
      if (label >= 0 && label + 1 < classes) {
        scores[label + 1] = ((char) (odd >>> (Short.SIZE * lane)) - bias) * unit;
      }
    }
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(classes);
    out.writeInt(slotBits);
    out.writeFloat(unit);
    ByteBuffer bytes = ByteBuffer.allocate(table.length * Long.BYTES);
    bytes.asLongBuffer().put(table);
    out.write(bytes.array());
  }

  public static Weights read(DataInput in) throws IOException {
    Weights weights = new Weights(in.readInt(), in.readInt(), in.readFloat());
    byte[] bytes = new byte[weights.table.length * Long.BYTES];
    in.readFully(bytes);
    ByteBuffer.wrap(bytes).asLongBuffer().get(weights.table);
    return weights;
  }
}
