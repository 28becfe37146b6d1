package org.relmine.reducers.phrases;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.relmine.avro.RunBatch;
import org.relmine.core.count.RunBatches;
import org.relmine.core.count.WordCounts;
import org.relmine.core.phrase.PhraseCount;

/** Writes each distinct noun run once, with its count over all partitions. */
public final class RunReducer extends GroupReducer<RunBatch> {
  @Override
  protected void write(int group, WordCounts runs, Context context)
      throws IOException, InterruptedException {
    context.getCounter(PhraseCount.DISTINCT_RUNS).increment(runs.size());
    RunBatches.write(runs, batch -> context.write(new AvroKey<>(batch), NullWritable.get()));
  }
}
