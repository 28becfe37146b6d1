package org.relmine.reducers.count;

import java.io.IOException;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.Sketches;
import org.relmine.core.sketch.SpaceSaving;

/** Merges a row's summaries into one with the same guarantee, so it may run any number of times. */
public final class SketchCombiner
    extends Reducer<
        LongWritable, AvroValue<FeatureCounts>, LongWritable, AvroValue<FeatureCounts>> {
  private int counters;

  static SpaceSaving merge(Iterable<AvroValue<FeatureCounts>> summaries, int counters) {
    SpaceSaving merged = new SpaceSaving(counters);
    summaries.forEach(summary -> Sketches.merge(summary.datum(), merged));
    return merged;
  }

  @Override
  protected void setup(Context context) {
    counters = CountSettings.COUNTERS.from(context.getConfiguration()::get);
  }

  @Override
  protected void reduce(
      LongWritable row, Iterable<AvroValue<FeatureCounts>> summaries, Context context)
      throws IOException, InterruptedException {
    context.write(row, new AvroValue<>(Sketches.toRecord(row.get(), merge(summaries, counters))));
  }
}
