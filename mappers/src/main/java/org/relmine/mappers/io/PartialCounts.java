package org.relmine.mappers.io;

import it.unimi.dsi.fastutil.objects.Object2LongMap;
import it.unimi.dsi.fastutil.objects.Object2LongMaps;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.io.IOException;

/** Sums counts inside a mapper, in a table of capped size, to spare the shuffle most records. */
public final class PartialCounts<K> {
  private static final int MAX_KEYS = 1 << 19;

  /** Takes a key's sum so far. A key can come more than once. */
  public interface Sink<K> {
    void accept(K key, long count) throws IOException, InterruptedException;
  }

  private final Object2LongOpenHashMap<K> counts = new Object2LongOpenHashMap<>();
  private final Sink<K> sink;

  public PartialCounts(Sink<K> sink) {
    this.sink = sink;
  }

  public void add(K key, long count) throws IOException, InterruptedException {
    counts.addTo(key, count);
    if (counts.size() == MAX_KEYS) {
      flush();
    }
  }

  public void flush() throws IOException, InterruptedException {
    for (Object2LongMap.Entry<K> entry : Object2LongMaps.fastIterable(counts)) {
      sink.accept(entry.getKey(), entry.getLongValue());
    }
    counts.clear();
  }
}
