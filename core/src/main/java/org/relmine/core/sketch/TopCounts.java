package org.relmine.core.sketch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.vector.Features;

/** Keeps the k most frequent of the features that it is offered, the lower feature on a tie. */
public final class TopCounts {
  private record Entry(long feature, long count) {}

  private static final Comparator<Entry> BEST_FIRST =
      Comparator.comparingLong(Entry::count).reversed().thenComparingLong(Entry::feature);

  private final int size;
  private final PriorityQueue<Entry> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());

  public TopCounts(int size) {
    this.size = size;
  }

  public void offer(long feature, long count) {
    worstFirst.add(new Entry(feature, count));
    if (worstFirst.size() > size) {
      worstFirst.remove();
    }
  }

  /** The features, most frequent first, as a row of {@link Features#row}. */
  public FeatureCounts toRecord(long row, long total, long floor) {
    List<Entry> entries = new ArrayList<>(worstFirst);
    entries.sort(BEST_FIRST);
    return new FeatureCounts(
        Features.pattern(row),
        Features.kind(row),
        total,
        floor,
        entries.stream().map(Entry::feature).toList(),
        entries.stream().map(Entry::count).toList());
  }
}
