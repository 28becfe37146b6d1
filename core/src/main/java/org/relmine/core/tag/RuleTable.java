package org.relmine.core.tag;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntMaps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2LongMaps;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.relmine.avro.TagRule;

/**
 * The weights of one cluster's rules by feature. A tag's three weights lie in one long, in steps of
 * a thousandth, so that one addition serves all. Memory is 8 bytes for each feature of each tag,
 * and up to 32 for each distinct feature. Threads share it.
 */
final class RuleTable {
  private static final int STEPS = 1024;

  /** Enough for scores within 64 of zero. */
  private static final int WEIGHT_BITS = 17;

  /** Below the weights of an entry are its tag, and a bit that is set unless its list ends. */
  private static final int TAG_BITS = Long.SIZE - Place.COUNT * WEIGHT_BITS;

  private static final int TAG_MASK = (1 << TAG_BITS) - 1;

  /** Open addressing: a feature's hash over the place of its list, or 0. */
  private final long[] slots;

  /** Place 0 holds the list of a feature that has no weight. */
  private final long[] lists;

  private final BitSet columns = new BitSet();
  private final int tagCount;

  RuleTable(List<String> tags, List<TagRule> rules) {
    tagCount = tags.size();
    Map<Integer, Int2LongOpenHashMap> byTag = new TreeMap<>();
    for (TagRule rule : rules) {
      int tag = tags.indexOf(rule.getTag());
      columns.set(tag * Place.COUNT + rule.getPlace());
      Int2LongOpenHashMap packed = byTag.computeIfAbsent(tag, unused -> new Int2LongOpenHashMap());
      Sparse weights = Sparse.of(rule.getWeights());
      for (int i = 0; i < weights.hashes().length; i++) {
        long steps = Math.round(weights.values()[i] * STEPS);
        packed.addTo(weights.hashes()[i], steps << (WEIGHT_BITS * rule.getPlace()));
      }
    }
    Int2IntOpenHashMap lengths = new Int2IntOpenHashMap();
    byTag.values().forEach(packed -> packed.keySet().forEach(feature -> lengths.addTo(feature, 1)));
    slots = new long[HashCommon.arraySize(lengths.size() + 1, 0.5f)];
    lists = new long[1 + lengths.values().intStream().sum()];
    // Each list is filled from its end, so that its slot is left pointing at its start.
    int end = 1;
    for (Int2IntMap.Entry feature : Int2IntMaps.fastIterable(lengths)) {
      end += feature.getIntValue();
      slots[slot(feature.getIntKey())] = (long) feature.getIntKey() << 32 | end;
      Arrays.fill(lists, end - feature.getIntValue(), end - 1, 1);
    }
    byTag.forEach(
        (tag, packed) ->
            Int2LongMaps.fastForEach(
                packed,
                entry ->
                    lists[(int) --slots[slot(entry.getIntKey())]] |=
                        entry.getLongValue() << TAG_BITS | 2L * tag));
  }

  /** The feature's slot, or the empty one where it would be. */
  private int slot(int feature) {
    int slot = HashCommon.mix(feature) & (slots.length - 1);
    while (slots[slot] != 0 && (int) (slots[slot] >> 32) != feature) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** Whether there is a rule for this tag and place. */
  boolean has(int column) {
    return columns.get(column);
  }

  /** Adds each rule's score for a word with these features. */
  void add(int[] features, float[] scores) {
    // The loads of one loop do not wait for each other, so their cache misses overlap.
    long[] found = new long[features.length];
    for (int i = 0; i < found.length; i++) {
      found[i] = slots[HashCommon.mix(features[i]) & (slots.length - 1)];
    }
    int[] places = new int[features.length];
    for (int i = 0; i < found.length; i++) {
      places[i] =
          (int) ((int) (found[i] >> 32) == features[i] ? found[i] : slots[slot(features[i])]);
    }
    for (int i = 0; i < found.length; i++) {
      found[i] = lists[places[i]];
    }
    long[] sums = new long[tagCount];
    for (int i = 0; i < found.length; i++) {
      long entry = found[i];
      for (int next = places[i] + 1; ; entry = lists[next++]) {
        sums[((int) entry & TAG_MASK) >> 1] += entry >> TAG_BITS;
        if ((entry & 1) == 0) {
          break;
        }
      }
    }
    for (int tag = 0, column = 0; tag < tagCount; tag++) {
      long rest = sums[tag];
      for (int place = 0; place < Place.COUNT; place++) {
        long steps = rest << (Long.SIZE - WEIGHT_BITS) >> (Long.SIZE - WEIGHT_BITS);
        scores[column++] += steps * (1f / STEPS);
        rest = (rest - steps) >> WEIGHT_BITS;
      }
    }
  }
}
