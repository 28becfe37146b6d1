package org.relmine.core.sketch;

import org.relmine.core.count.CountTable;

/**
 * A mergeable Space-Saving summary of weighted items.
 *
 * <p>Guarantee, after any additions and merges in any order, for N counters and total weight n:
 * {@code floor <= n / N}; a kept item's count is at least its true weight and at most {@code floor}
 * above it; an item that is not kept weighs at most {@code floor}. The floor is 0, and every count
 * exact, if and only if there are at most N distinct items.
 *
 * <p>Memory: at most 2N entries, of at most 64 bytes each. Evicting in batches makes an update one
 * hash lookup. Counters are stored less the floor, as in the equivalent Misra-Gries summary
 * (Agarwal et al., "Mergeable summaries"), which makes a merge a plain sum.
 */
public final class SpaceSaving {
  /** Takes an item with its count. */
  public interface Visitor {
    void accept(long item, long count);
  }

  private final int counters;
  private final CountTable aboveFloor = new CountTable();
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
    for (int i = 0; i < size(); i++) {
      visitor.accept(aboveFloor.item(i), aboveFloor.count(i) + floor);
    }
  }

  private void raise(long item, long weight) {
    aboveFloor.add(item, weight);
    if (aboveFloor.size() > 2L * counters) {
      evict();
    }
  }

  /** Raising the floor by d takes d from more than N counters, which bounds it by n / N. */
  private void evict() {
    if (size() > counters) {
      long rise = aboveFloor.countAtRank(counters);
      floor += rise;
      aboveFloor.subtract(rise);
    }
  }
}
