package org.relmine.core.tag.cluster;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntMaps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import org.relmine.core.tag.Sparse;

/** Sparse vectors indexed by feature, to multiply all of them with another. Threads share it. */
final class Postings {
  /** From a feature to the place of its list: a length, then pairs of a vector and float bits. */
  private final Int2IntOpenHashMap places = new Int2IntOpenHashMap(16, 0.5f);

  private final int[] lists;

  Postings(List<Sparse> vectors) {
    vectors.forEach(vector -> Arrays.stream(vector.hashes()).forEach(h -> places.addTo(h, 1)));
    int end = 1;
    for (Int2IntMap.Entry feature : Int2IntMaps.fastIterable(places)) {
      end += 1 + 2 * feature.setValue(end);
    }
    // An unknown feature finds the empty list at 0.
    lists = new int[end];
    for (int number = 0; number < vectors.size(); number++) {
      Sparse vector = vectors.get(number);
      for (int i = 0; i < vector.hashes().length; i++) {
        int list = places.get(vector.hashes()[i]);
        int at = list + 1 + 2 * lists[list]++;
        lists[at] = number;
        lists[at + 1] = Float.floatToRawIntBits(vector.values()[i]);
      }
    }
  }

  /** Adds each vector's value for the feature, times the factor, to its sum. */
  void add(int feature, float factor, float[] sums) {
    int list = places.get(feature);
    for (int at = list + 1, end = at + 2 * lists[list]; at < end; at += 2) {
      sums[lists[at]] += factor * Float.intBitsToFloat(lists[at + 1]);
    }
  }
}
