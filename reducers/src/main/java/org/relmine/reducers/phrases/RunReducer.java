package org.relmine.reducers.phrases;

import com.google.common.base.Splitter;
import java.util.Optional;
import org.apache.hadoop.io.Text;
import org.relmine.avro.NounRun;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.reducers.table.SumReducer;

/** Writes each distinct noun run once, with its count over all partitions. */
public final class RunReducer extends SumReducer<Text, NounRun> {
  @Override
  protected Optional<NounRun> toRecord(Text words, long sum, Context context) {
    context.getCounter(PhraseCount.DISTINCT_RUNS).increment(1);
    return Optional.of(new NounRun(Splitter.on('\t').splitToList(words.toString()), sum));
  }
}
