package org.relmine.core.phrase;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.io.IOException;
import org.apache.avro.io.BinaryData;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;

/**
 * Counts entity pairs as stripes: under an entity, its partners of higher id with their counts. The
 * shuffle then sorts a record for each entity and not for each pair. Memory: 32 MB.
 */
public final class PairStripes {
  private static final int MAX_PAIRS = 1 << 21;
  private static final int MAX_PARTNER_BYTES = 2 * 5;

  /** Takes the first bytes of an array that is then used again. An entity can come many times. */
  public interface Sink {
    void accept(int entity, byte[] stripe, int length) throws IOException, InterruptedException;
  }

  private final LongArrayList pairs = new LongArrayList();
  private final Sink sink;

  public PairStripes(Sink sink) {
    this.sink = sink;
  }

  public void add(int one, int other) throws IOException, InterruptedException {
    pairs.add((long) Math.min(one, other) << Integer.SIZE | Math.max(one, other));
    if (pairs.size() == MAX_PAIRS) {
      flush();
    }
  }

  public void flush() throws IOException, InterruptedException {
    long[] sorted = pairs.elements();
    LongArrays.radixSort(sorted, 0, pairs.size());
    byte[] stripe = {};
    int length = 0;
    for (int start = 0, end = 0; start < pairs.size(); start = end) {
      while (end < pairs.size() && sorted[end] == sorted[start]) {
        end++;
      }
      stripe = ByteArrays.grow(stripe, length + MAX_PARTNER_BYTES);
      length += BinaryData.encodeInt((int) sorted[start], stripe, length);
      length += BinaryData.encodeInt(end - start, stripe, length);
      int entity = (int) (sorted[start] >>> Integer.SIZE);
      if (end == pairs.size() || sorted[end] >>> Integer.SIZE != entity) {
        sink.accept(entity, stripe, length);
        length = 0;
      }
    }
    pairs.clear();
  }

  /** Adds a stripe's counts to those of the partners. */
  public static void addUp(byte[] stripe, int length, Int2LongOpenHashMap counts)
      throws IOException {
    BinaryDecoder in = DecoderFactory.get().binaryDecoder(stripe, 0, length, null);
    while (!in.isEnd()) {
      counts.addTo(in.readInt(), in.readInt());
    }
  }
}
