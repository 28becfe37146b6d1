package org.relmine.reducers.relations;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Fact;
import org.relmine.avro.FactKey;
import org.relmine.avro.Quote;
import org.relmine.core.cluster.Evidence;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.settings.RelationSettings;
import org.relmine.reducers.table.Records;

/** Adds up the sentences that state a fact, and keeps the best few as its evidence. */
public final class FactReducer
    extends Reducer<AvroKey<FactKey>, AvroValue<Fact>, AvroKey<Fact>, NullWritable> {
  private static final int SENTENCES_KEPT = 3;

  private double minConfidence;

  @Override
  protected void setup(Context context) {
    minConfidence = RelationSettings.MIN_CONFIDENCE.from(context.getConfiguration()::get);
  }

  @Override
  protected void reduce(AvroKey<FactKey> key, Iterable<AvroValue<Fact>> values, Context context)
      throws IOException, InterruptedException {
    Evidence evidence = new Evidence();
    List<Fact> kept = new ArrayList<>();
    long count = 0;
    for (Iterator<AvroValue<Fact>> sentences = values.iterator(); sentences.hasNext(); count++) {
      Fact next = sentences.next().datum();
      evidence.add(next.getConfidence());
      if (kept.size() < SENTENCES_KEPT
          || Evidence.BEST_FIRST.compare(next, kept.get(SENTENCES_KEPT - 1)) < 0) {
        kept.add(sentences.hasNext() ? Records.copy(next) : next);
        kept.sort(Evidence.BEST_FIRST);
        kept.subList(Math.min(kept.size(), SENTENCES_KEPT), kept.size()).clear();
      }
    }
    if (evidence.confidence() < minConfidence) {
      context.getCounter(RelationCount.DOUBTFUL_FACTS).increment(1);
      return;
    }
    Fact best = kept.remove(0);
    kept.forEach(
        next ->
            best.getMore().add(new Quote(next.getDocument(), next.getSentence(), next.getSpans())));
    best.setCount(count);
    best.setConfidence(evidence.confidence());
    context.getCounter(RelationCount.FACTS).increment(1);
    context.write(new AvroKey<>(best), NullWritable.get());
  }
}
