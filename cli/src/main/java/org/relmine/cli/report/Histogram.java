package org.relmine.cli.report;

import com.google.common.collect.MinMaxPriorityQueue;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.relmine.cli.plot.Series;

/**
 * Counts scores in bins, and keeps the most frequent few items of each band of bins as examples.
 */
final class Histogram {
  private static final int EXAMPLES = 3;

  private record Example(long count, Supplier<String> text) {}

  private final double width;
  private final double band;
  private final NavigableMap<Long, Long> bins = new TreeMap<>();
  private final NavigableMap<Long, Queue<Example>> examples = new TreeMap<>();

  Histogram(double width, double band) {
    this.width = width;
    this.band = band;
  }

  void add(double score) {
    bins.merge((long) Math.floor(score / width), 1L, Long::sum);
  }

  void offer(double score, long count, Supplier<String> text) {
    examples
        .computeIfAbsent(
            (long) Math.floor(score / band),
            any -> MinMaxPriorityQueue.orderedBy(order()).maximumSize(EXAMPLES).create())
        .add(new Example(count, text));
  }

  private static Comparator<Example> order() {
    return Comparator.comparingLong((Example example) -> -example.count())
        .thenComparing(example -> example.text().get());
  }

  Series series(String name) {
    return new Series(
        name,
        bins.isEmpty()
            ? List.of()
            : LongStream.rangeClosed(bins.firstKey(), bins.lastKey())
                .mapToObj(
                    bin ->
                        new Series.Point(
                            (bin + 0.5) * width, bins.getOrDefault(bin, 0L).doubleValue()))
                .toList());
  }

  /** The highest band first. */
  List<Map<String, Object>> examples() {
    return examples.descendingMap().entrySet().stream()
        .map(
            each ->
                Map.<String, Object>of(
                    "from",
                        BigDecimal.valueOf(band)
                            .multiply(BigDecimal.valueOf(each.getKey()))
                            .stripTrailingZeros()
                            .toPlainString(),
                    "items",
                        each.getValue().stream()
                            .sorted(order())
                            .map(example -> example.text().get())
                            .toList()))
        .toList();
  }
}
