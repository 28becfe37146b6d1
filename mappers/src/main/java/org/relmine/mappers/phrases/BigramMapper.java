package org.relmine.mappers.phrases;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.NounRun;
import org.relmine.core.phrase.BigramKeys;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.mappers.io.PartialCounts;
import org.relmine.mappers.tagger.TaggerTables;

/** Applies the earlier passes to each noun run, and counts its words and bigrams. */
public final class BigramMapper extends Mapper<AvroKey<NounRun>, NullWritable, Text, LongWritable> {
  private PhraseJoiner joiner;
  private NounRuns nounRuns;
  private PartialCounts<String> counts;

  @Override
  protected void setup(Context context) throws IOException {
    joiner = JoinedBigrams.load(context.getConfiguration());
    nounRuns = TaggerTables.nounRuns(context.getConfiguration());
    counts = new PartialCounts<>((key, n) -> context.write(new Text(key), new LongWritable(n)));
  }

  @Override
  protected void map(AvroKey<NounRun> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    if (nounRuns.isWholeName(key.datum().getWords())) {
      return;
    }
    List<String> words = joiner.joinWords(key.datum().getWords());
    long count = key.datum().getCount();
    for (int i = 0; i < words.size(); i++) {
      counts.add(BigramKeys.word(words.get(i)), count);
      if (i > 0) {
        counts.add(BigramKeys.underLeft(words.get(i - 1), words.get(i)), count);
        counts.add(BigramKeys.underRight(words.get(i - 1), words.get(i)), count);
      }
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    counts.flush();
  }
}
