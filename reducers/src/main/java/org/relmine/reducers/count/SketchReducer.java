package org.relmine.reducers.count;

import java.io.IOException;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.SketchCount;
import org.relmine.core.sketch.Sketches;
import org.relmine.core.sketch.SpaceSaving;
import org.relmine.core.sketch.TopCounts;

/** Writes each row's top features, or, if it overflowed and is to be recounted, its nominees. */
public final class SketchReducer
    extends Reducer<LongWritable, AvroValue<FeatureCounts>, Text, AvroValue<SpecificRecord>> {
  public static final String COUNTED = "counted";
  public static final String NOMINATED = "nominated";

  private int counters;
  private int top;
  private boolean recount;

  @Override
  protected void setup(Context context) {
    Configuration conf = context.getConfiguration();
    counters = CountSettings.COUNTERS.from(conf::get);
    top = CountSettings.TOP.from(conf::get);
    recount = CountSettings.METHOD.from(conf::get) == CountSettings.Method.RECOUNT;
  }

  @Override
  protected void reduce(
      LongWritable row, Iterable<AvroValue<FeatureCounts>> summaries, Context context)
      throws IOException, InterruptedException {
    SpaceSaving sketch = SketchCombiner.merge(summaries, counters);
    boolean overflowed = sketch.floor() > 0;
    boolean nominate = overflowed && recount;
    TopCounts kept = new TopCounts(nominate ? counters : top);
    sketch.forEach(
        (feature, count) -> {
          if (!nominate || Sketches.survivesEveryOrder(count, sketch.total(), counters)) {
            kept.offer(feature, count);
          }
        });
    FeatureCounts record = kept.toRecord(row.get(), sketch.total(), sketch.floor());
    context.getCounter(SketchCount.OVERFLOWED_ROWS).increment(overflowed ? 1 : 0);
    context
        .getCounter(nominate ? SketchCount.NOMINEES : SketchCount.CELLS)
        .increment(record.getFeatures().size());
    int task = context.getTaskAttemptID().getTaskID().getId();
    context.write(
        new Text((nominate ? NOMINATED : COUNTED) + "/part-" + task), new AvroValue<>(record));
  }
}
