package org.relmine.core.evaluate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.primitives.Ints;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Items in groups of equal value, the highest value first. */
final class Ties {
  private Ties() {}

  /** The groups, as indices into the values. */
  static int[][] of(double[] values) {
    return IntStream.range(0, values.length)
        .boxed()
        // Adding zero makes -0.0 equal to 0.0.
        .collect(groupingBy(item -> values[item] + 0.0, TreeMap::new, toList()))
        .descendingMap()
        .values()
        .stream()
        .map(Ints::toArray)
        .toArray(int[][]::new);
  }
}
