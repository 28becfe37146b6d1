package org.relmine.core.sketch;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.vector.Features;

/**
 * The cells that overflowed sketches nominate for an exact count. No nominee is missed. Others may
 * slip in, which costs shuffle but changes no result, so the filter has a fixed cap of 120 MB.
 */
public final class Nominees {
  private static final long MAX_EXPECTED = 100_000_000;
  private static final double FALSE_POSITIVES = 0.01;

  private final LongSet rows = new LongOpenHashSet();
  private final BloomFilter<Long> cells;

  public Nominees(long expected) {
    cells =
        BloomFilter.create(Funnels.longFunnel(), Math.min(expected, MAX_EXPECTED), FALSE_POSITIVES);
  }

  public void add(FeatureCounts nominated) {
    long row = Features.row(nominated.getPattern(), nominated.getKind());
    rows.add(row);
    nominated.getFeatures().forEach(feature -> cells.put(cell(row, feature)));
  }

  public boolean hasRow(long row) {
    return rows.contains(row);
  }

  public boolean mayHave(long row, long feature) {
    return cells.mightContain(cell(row, feature));
  }

  private static long cell(long row, long feature) {
    return HashCommon.murmurHash3(row) ^ feature;
  }
}
