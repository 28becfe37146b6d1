package org.relmine.mappers.count;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.FeatureKind;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.vector.Features;
import org.relmine.mappers.io.PartialCounts;

/** Counts each feature over all patterns. The counters of {@link FeatureKind} get the totals. */
public final class MarginalMapper extends FeatureMapper<LongWritable, LongWritable> {
  private final long[] totals = new long[FeatureKind.values().length];
  private boolean inverses;
  private PartialCounts<Long> counts;

  @Override
  protected void setup(Context context) throws IOException {
    super.setup(context);
    inverses = CountSettings.INVERSES.from(context.getConfiguration()::get);
    counts =
        new PartialCounts<>((key, n) -> context.write(new LongWritable(key), new LongWritable(n)));
  }

  @Override
  protected void count(long row, long feature, Context context)
      throws IOException, InterruptedException {
    totals[Features.kind(row).ordinal()]++;
    counts.add(Features.marginalOf(feature, inverses), 1);
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    counts.flush();
    for (FeatureKind kind : FeatureKind.values()) {
      context.getCounter(kind).increment(totals[kind.ordinal()]);
    }
  }
}
