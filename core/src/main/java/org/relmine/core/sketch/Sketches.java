package org.relmine.core.sketch;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.vector.Features;

/** Summaries as they travel through the shuffle. */
public final class Sketches {
  private Sketches() {}

  public static FeatureCounts toRecord(long row, SpaceSaving sketch) {
    FeatureCounts record =
        new FeatureCounts(
            Features.pattern(row),
            Features.kind(row),
            sketch.total(),
            sketch.floor(),
            new ArrayList<>(sketch.size()),
            new ArrayList<>(sketch.size()));
    sketch.forEach(
        (feature, count) -> {
          record.getFeatures().add(feature);
          record.getCounts().add(count);
        });
    return record;
  }

  public static void merge(FeatureCounts record, SpaceSaving into) {
    into.merge(
        record.getTotal(),
        record.getFloor(),
        Longs.toArray(record.getFeatures()),
        Longs.toArray(record.getCounts()));
  }

  /** Whether a count is so high that every merge order keeps its feature. */
  public static boolean survivesEveryOrder(long count, long total, int counters) {
    return count > total / counters;
  }
}
