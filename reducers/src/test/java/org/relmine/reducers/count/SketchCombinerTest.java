package org.relmine.reducers.count;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.junit.Test;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.FeatureKind;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.Sketches;
import org.relmine.core.sketch.SpaceSaving;
import org.relmine.core.vector.Features;
import org.relmine.reducers.AvroReduce;

public class SketchCombinerTest {
  private static final long ROW = Features.row(3, FeatureKind.Y_ENTITY);

  @Test
  public void theBoundHoldsUnderAnySplitAndAnyNumberOfCombinerRuns() throws IOException {
    int overflows = 0;
    for (int seed = 0; seed < 25; seed++) {
      Random random = new Random(seed);
      int counters = 2 + random.nextInt(8);
      long[] truth = new long[2 + random.nextInt(30)];
      List<AvroValue<FeatureCounts>> summaries = new ArrayList<>();
      for (int splits = 1 + random.nextInt(8); splits > 0; splits--) {
        SpaceSaving sketch = new SpaceSaving(counters);
        for (int n = random.nextInt(100); n >= 0; n--) {
          int item = (int) (truth.length * Math.pow(random.nextDouble(), 3));
          truth[item]++;
          sketch.add(item, 1);
        }
        summaries.add(new AvroValue<>(Sketches.toRecord(ROW, sketch)));
      }
      for (int runs = random.nextInt(5); runs > 0; runs--) {
        Collections.shuffle(summaries, random);
        var some = summaries.subList(0, 1 + random.nextInt(summaries.size()));
        FeatureCounts combined = combine(some, counters);
        some.clear();
        summaries.add(new AvroValue<>(combined));
      }
      FeatureCounts merged = combine(summaries, counters);
      assertBound("seed " + seed, truth, counters, merged);
      overflows += merged.getFloor() > 0 ? 1 : 0;
    }
    assertTrue(overflows > 15);
  }

  private static void assertBound(String seed, long[] truth, int counters, FeatureCounts merged) {
    assertEquals(seed, ROW, Features.row(merged.getPattern(), merged.getKind()));
    assertEquals(seed, LongStream.of(truth).sum(), merged.getTotal());
    assertTrue(seed, merged.getFeatures().size() <= counters);
    assertTrue(seed, merged.getFloor() <= merged.getTotal() / counters);
    for (int item = 0; item < truth.length; item++) {
      int at = merged.getFeatures().indexOf((long) item);
      long excess = (at < 0 ? merged.getFloor() : merged.getCounts().get(at)) - truth[item];
      assertTrue(seed, excess >= 0 && excess <= merged.getFloor());
    }
  }

  private static FeatureCounts combine(List<AvroValue<FeatureCounts>> summaries, int counters)
      throws IOException {
    var written =
        Iterables.getOnlyElement(
            new AvroReduce<>(new SketchCombiner(), FeatureCounts.class)
                .set(CountSettings.COUNTERS, counters)
                .input(new LongWritable(ROW), summaries)
                .driver()
                .run());
    assertEquals(ROW, written.getFirst().get());
    return written.getSecond().datum();
  }
}
