package org.relmine.reducers.relations;

import java.io.IOException;
import java.util.Iterator;
import java.util.Objects;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Fact;
import org.relmine.avro.FactKey;
import org.relmine.core.cluster.Evidence;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.settings.RelationSettings;
import org.relmine.reducers.table.Records;

/** Adds up the sentences that state a fact, and keeps the best as its evidence. */
public final class FactReducer
    extends Reducer<AvroKey<FactKey>, AvroValue<Fact>, AvroKey<Fact>, NullWritable> {
  private double minConfidence;

  @Override
  protected void setup(Context context) {
    minConfidence = RelationSettings.MIN_CONFIDENCE.from(context.getConfiguration()::get);
  }

  @Override
  protected void reduce(AvroKey<FactKey> key, Iterable<AvroValue<Fact>> values, Context context)
      throws IOException, InterruptedException {
    Evidence evidence = new Evidence();
    Fact best = null;
    long count = 0;
    for (Iterator<AvroValue<Fact>> sentences = values.iterator(); sentences.hasNext(); count++) {
      Fact next = sentences.next().datum();
      evidence.add(next.getConfidence());
      if (best == null || Evidence.BEST_FIRST.compare(next, best) < 0) {
        best = sentences.hasNext() ? Records.copy(next) : next;
      }
    }
    if (evidence.confidence() < minConfidence) {
      context.getCounter(RelationCount.DOUBTFUL_FACTS).increment(1);
      return;
    }
    Objects.requireNonNull(best).setCount(count);
    best.setConfidence(evidence.confidence());
    context.getCounter(RelationCount.FACTS).increment(1);
    context.write(new AvroKey<>(best), NullWritable.get());
  }
}
