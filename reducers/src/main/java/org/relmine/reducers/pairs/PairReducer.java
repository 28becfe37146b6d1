package org.relmine.reducers.pairs;

import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.EntityPair;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.settings.PairSettings;
import org.relmine.reducers.table.FrequentReducer;

/** Keeps the pairs that meet in enough sentences. */
public final class PairReducer extends FrequentReducer<LongWritable, EntityPair> {
  public PairReducer() {
    super(PairSettings.MIN_COUNT);
  }

  @Override
  protected EntityPair kept(LongWritable key, long sum) {
    return new EntityPair(sum, PairKeys.lower(key.get()), PairKeys.higher(key.get()), 0);
  }
}
