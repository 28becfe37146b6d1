package org.relmine.core.sketch;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;

/**
 * A mergeable Space-Saving summary of weighted items.
 *
 * <p>Guarantee, after any additions and merges in any order, for N counters and total weight n:
 * {@code floor <= n / N}; a kept item's count is at least its true weight and at most {@code floor}
 * above it; an item that is not kept weighs at most {@code floor}. The floor is 0, and every count
 * exact, if and only if there are at most N distinct items.
 *
 * <p>Memory: at most 2N entries of two longs. Evicting in batches makes an update one hash lookup.
 * Counters are stored less the floor, as in the equivalent Misra-Gries summary (Agarwal et al.,
 * "Mergeable summaries"), which makes a merge a plain sum.
 */
public final class SpaceSaving {
  /** Takes an item with its count. */
  public interface Visitor {
    void accept(long item, long count);
  }

  private final int counters;
  private final Long2LongOpenHashMap aboveFloor = new Long2LongOpenHashMap(2);
  private long floor;
  private long total;

  public SpaceSaving(int counters) {
    this.counters = counters;
  }

  public void add(long item, long weight) {
    total += weight;
    raise(item, weight);
  }

  /** Merges in another summary with as many counters, given as {@link #forEach} listed it. */
  public void merge(long itsTotal, long itsFloor, long[] items, long[] counts) {
    total += itsTotal;
    floor += itsFloor;
    for (int i = 0; i < items.length; i++) {
      raise(items[i], counts[i] - itsFloor);
    }
  }

  /** The entries held now, which can be up to twice the counters. */
  public int size() {
    return aboveFloor.size();
  }

  public long total() {
    return total;
  }

  public long floor() {
    evict();
    return floor;
  }

  /** Lists the kept items, at most N, in no particular order. */
  public void forEach(Visitor visitor) {
    evict();
    for (Long2LongMap.Entry entry : Long2LongMaps.fastIterable(aboveFloor)) {
      visitor.accept(entry.getLongKey(), entry.getLongValue() + floor);
    }
  }

  private void raise(long item, long weight) {
    aboveFloor.addTo(item, weight);
    if (aboveFloor.size() > 2L * counters) {
      evict();
    }
  }

  /** Raising the floor by d takes d from more than N counters, which bounds it by n / N. */
  private void evict() {
    if (aboveFloor.size() <= counters) {
      return;
    }
    long[] items = aboveFloor.keySet().toLongArray();
    long[] counts = aboveFloor.values().toLongArray();
    long[] sorted = counts.clone();
    Arrays.sort(sorted);
    long rise = sorted[sorted.length - 1 - counters];
    floor += rise;
    aboveFloor.clear();
    for (int i = 0; i < items.length; i++) {
      if (counts[i] > rise) {
        aboveFloor.put(items[i], counts[i] - rise);
      }
    }
  }
}
