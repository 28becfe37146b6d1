package org.relmine.reducers.pairs;

import java.util.Optional;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.EntityPair;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.settings.PairSettings;
import org.relmine.reducers.table.Frequency;
import org.relmine.reducers.table.SumReducer;

/** Keeps the pairs that meet in enough sentences. */
public final class PairReducer extends SumReducer<LongWritable, EntityPair> {
  private Frequency cutOff;

  @Override
  protected void setup(Context context) {
    cutOff = new Frequency(PairSettings.MIN_COUNT, context);
  }

  @Override
  protected Optional<EntityPair> toRecord(LongWritable key, long sum, Context context) {
    return cutOff.keeps(sum)
        ? Optional.of(new EntityPair(sum, PairKeys.lower(key.get()), PairKeys.higher(key.get()), 0))
        : Optional.empty();
  }
}
