package org.relmine.reducers.count;

import java.util.Optional;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.Feature;
import org.relmine.core.settings.CountSettings;
import org.relmine.reducers.table.Frequency;
import org.relmine.reducers.table.SumReducer;

/** Keeps the features that are frequent enough to be columns. */
public final class MarginalReducer extends SumReducer<LongWritable, Feature> {
  private Frequency cutOff;

  @Override
  protected void setup(Context context) {
    cutOff = new Frequency(CountSettings.MIN_COUNT, context);
  }

  @Override
  protected Optional<Feature> toRecord(LongWritable feature, long sum, Context context) {
    return cutOff.keeps(sum) ? Optional.of(new Feature(sum, feature.get(), 0)) : Optional.empty();
  }
}
