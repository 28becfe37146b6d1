package org.relmine.mappers.entities;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.NounRun;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.mappers.phrases.JoinedBigrams;

/** Cuts each noun run into its final phrases. */
public final class PhraseMapper extends Mapper<AvroKey<NounRun>, NullWritable, Text, LongWritable> {
  private PhraseJoiner joiner;

  @Override
  protected void setup(Context context) throws IOException {
    joiner = JoinedBigrams.load(context.getConfiguration());
  }

  @Override
  protected void map(AvroKey<NounRun> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    LongWritable count = new LongWritable(key.datum().getCount());
    for (String phrase : joiner.joinWords(key.datum().getWords())) {
      context.write(new Text(phrase), count);
    }
  }
}
