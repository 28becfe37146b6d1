package org.relmine.core.sketch;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.avro.FeatureCounts;

public class SpaceSavingTest {
  @Test
  public void theBoundHoldsUnderAnySplitAndMergeOrder() {
    for (int seed = 0; seed < 3000; seed++) {
      Random random = new Random(seed);
      int counters = 1 + random.nextInt(12);
      long[] truth = new long[1 + random.nextInt(40)];
      List<SpaceSaving> parts =
          new ArrayList<>(
              Stream.generate(() -> new SpaceSaving(counters))
                  .limit(1 + random.nextInt(10))
                  .toList());
      for (int n = random.nextInt(300); n > 0; n--) {
        int item = (int) (truth.length * Math.pow(random.nextDouble(), 1 + seed % 4));
        int weight = 1 + random.nextInt(1 + seed % 5);
        truth[item] += weight;
        parts.get(random.nextInt(parts.size())).add(item, weight);
      }
      while (parts.size() > 1) {
        FeatureCounts sent = Sketches.toRecord(0, parts.remove(random.nextInt(parts.size())));
        SpaceSaving into = parts.get(random.nextInt(parts.size()));
        Sketches.merge(sent, into);
        assertTrue(into.size() <= 2 * counters);
      }
      assertGuarantee("seed " + seed, truth, counters, parts.get(0));
    }
  }

  private static void assertGuarantee(String seed, long[] truth, int counters, SpaceSaving sketch) {
    long total = LongStream.of(truth).sum();
    Map<Long, Long> kept = new HashMap<>();
    sketch.forEach(kept::put);
    assertEquals(seed, total, sketch.total());
    assertTrue(seed, kept.size() <= counters && sketch.floor() <= total / counters);
    assertEquals(
        seed, LongStream.of(truth).filter(n -> n > 0).count() <= counters, sketch.floor() == 0);
    for (int item = 0; item < truth.length; item++) {
      long excess = kept.getOrDefault((long) item, sketch.floor()) - truth[item];
      assertTrue(seed, excess >= 0 && excess <= sketch.floor());
      assertTrue(
          seed,
          kept.containsKey((long) item)
              || !Sketches.survivesEveryOrder(truth[item], total, counters));
    }
  }
}
