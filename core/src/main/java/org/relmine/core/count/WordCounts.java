package org.relmine.core.count;

import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;

/**
 * Sums counts of words in groups, and tells words apart by their digests. Memory: the text of each
 * entry, and at most 80 bytes more.
 */
public final class WordCounts {
  /** Takes a group's sums, in a batch that it must not keep. */
  public interface Sink {
    void accept(int group, Batch sums) throws IOException, InterruptedException;
  }

  private final CountTable counts = new CountTable();
  private byte[] texts = {};
  private final IntArrayList starts = IntArrayList.of(0);
  private final IntArrayList groups = new IntArrayList();

  public void add(int group, Words words, long digest, long count) {
    if (counts.add(digest + group, count)) {
      int start = starts.topInt();
      int size = words.to() - words.from();
      texts = ByteArrays.grow(texts, start + size);
      System.arraycopy(words.bytes(), words.from(), texts, start, size);
      starts.add(start + size);
      groups.add(group);
    }
  }

  /** Adds to group 0. */
  public void add(Words words, long count) {
    add(0, words, words.digest(), count);
  }

  /** The sum in group 0. */
  public long countOf(Words words) {
    return counts.countOf(words.digest());
  }

  public int size() {
    return counts.size();
  }

  /** In the order in which they first came. */
  public void forEach(Batch.Visitor visitor) throws IOException, InterruptedException {
    for (int entry = 0; entry < size(); entry++) {
      visitor.accept(words(entry), counts.count(entry));
    }
  }

  /** Hands over every sum, and starts again. */
  public void flush(Sink sink) throws IOException, InterruptedException {
    Int2ObjectMap<Batch> batches = new Int2ObjectOpenHashMap<>();
    for (int entry = 0; entry < size(); entry++) {
      batches
          .computeIfAbsent(groups.getInt(entry), unused -> new Batch())
          .add(words(entry), counts.count(entry));
    }
    for (Int2ObjectMap.Entry<Batch> batch : batches.int2ObjectEntrySet()) {
      sink.accept(batch.getIntKey(), batch.getValue());
    }
    clear();
  }

  public void clear() {
    counts.clear();

    starts.size(1);
    groups.clear();
  }

  private Words words(int entry) {
    return new Words(texts, starts.getInt(entry), starts.getInt(entry + 1));
  }
}
