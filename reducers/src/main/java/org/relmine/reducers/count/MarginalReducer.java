package org.relmine.reducers.count;

import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.Feature;
import org.relmine.core.settings.CountSettings;
import org.relmine.reducers.table.FrequentReducer;

/** Keeps the features that are frequent enough to be columns. */
public final class MarginalReducer extends FrequentReducer<LongWritable, Feature> {
  public MarginalReducer() {
    super(CountSettings.MIN_COUNT);
  }

  @Override
  protected Feature kept(LongWritable feature, long sum) {
    return new Feature(sum, feature.get(), 0);
  }
}
