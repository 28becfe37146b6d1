package org.relmine.core.count;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * Positive counts of items, which can all be lowered in one pass. The entries stand side by side,
 * under a hash index so empty that a lookup seldom takes a second step.
 */
public final class CountTable {
  private static final int SLOTS_PER_ENTRY = 4;

  /** Counts are mostly tiny, so a histogram of these usually settles a rank. */
  private static final int SMALL_COUNTS = 64;

  private long[] items = new long[2];
  private long[] counts = new long[2];

  /** One more than the number of an entry, or zero. */
  private int[] slots = new int[2 * SLOTS_PER_ENTRY];

  private int size;

  public int size() {
    return size;
  }

  public long item(int entry) {
    return items[entry];
  }

  public long count(int entry) {
    return counts[entry];
  }

  public long countOf(long item) {
    int entry = slots[slotOf(item)] - 1;
    return entry < 0 ? 0 : counts[entry];
  }

  /** Tells whether the item is new, and so the last entry. */
  public boolean add(long item, long count) {
    int slot = slotOf(item);
    if (slots[slot] != 0) {
      counts[slots[slot] - 1] += count;
      return false;
    }
    items[size] = item;
    counts[size] = count;
    slots[slot] = ++size;
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
      counts = Arrays.copyOf(counts, 2 * size);
      slots = new int[2 * size * SLOTS_PER_ENTRY];
      index();
    }
    return true;
  }

  /** The count at this place, from 0, in falling order. */
  public long countAtRank(int rank) {
    int[] histogram = new int[SMALL_COUNTS + 1];
    for (int i = 0; i < size; i++) {
      histogram[(int) Math.min(counts[i], SMALL_COUNTS)]++;
    }
    int larger = size;
    for (int count = 0; count < SMALL_COUNTS; count++) {
      larger -= histogram[count];
      if (larger <= rank) {
        return count;
      }
    }
    long[] sorted = Arrays.copyOf(counts, size);
    Arrays.sort(sorted);
    return sorted[size - 1 - rank];
  }

  public void clear() {
    size = 0;
    Arrays.fill(slots, 0);
  }

  /** Drops the entries of which nothing is left. */
  public void subtract(long amount) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long left = counts[i] - amount;
      items[kept] = items[i];
      counts[kept] = left;
      // One if it is positive, without a branch that nothing could predict.
      kept += (int) (-left >>> (Long.SIZE - 1));
    }
    size = kept;
    Arrays.fill(slots, 0);
    index();
  }

  private void index() {
    for (int i = 0; i < size; i++) {
      slots[slotOf(items[i])] = i + 1;
    }
  }

  private int slotOf(long item) {
    int mask = slots.length - 1;
    int slot = (int) HashCommon.mix(item) & mask;
    while (slots[slot] != 0 && items[slots[slot] - 1] != item) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
