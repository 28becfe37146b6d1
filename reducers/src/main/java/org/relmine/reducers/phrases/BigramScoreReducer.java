package org.relmine.reducers.phrases;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Bigram;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.core.settings.PhraseSettings;
import org.relmine.core.vector.Association;

/** Scores a bigram from its two halves, and marks it if it passes the threshold. */
public final class BigramScoreReducer
    extends Reducer<Text, AvroValue<Bigram>, AvroKey<Bigram>, NullWritable> {
  /** The pass, from 1. */
  public static final String PASS = "relmine.job.pass";

  /** The corpus's token count. */
  public static final String TOKENS = "relmine.job.tokens";

  private int pass;
  private int delta;
  private double threshold;
  private long tokens;

  @Override
  protected void setup(Context context) {
    Configuration conf = context.getConfiguration();
    pass = Integer.parseInt(conf.get(PASS));
    tokens = Long.parseLong(conf.get(TOKENS));
    delta = PhraseSettings.DELTA.from(conf::get);
    threshold = PhraseSettings.THRESHOLDS.from(conf::get).get(pass - 1);
  }

  @Override
  protected void reduce(Text key, Iterable<AvroValue<Bigram>> halves, Context context)
      throws IOException, InterruptedException {
    Bigram bigram = new Bigram();
    for (AvroValue<Bigram> value : halves) {
      Bigram half = value.datum();
      bigram.setLeft(half.getLeft());
      bigram.setRight(half.getRight());
      bigram.setCount(half.getCount());
      bigram.setLeftCount(bigram.getLeftCount() + half.getLeftCount());
      bigram.setRightCount(bigram.getRightCount() + half.getRightCount());
    }
    bigram.setPass(pass);
    bigram.setScore(
        Association.discountedPmi(
            bigram.getCount(), delta, bigram.getLeftCount(), bigram.getRightCount(), tokens));
    bigram.setJoined(bigram.getScore() > threshold);
    context.getCounter(PhraseCount.CANDIDATES).increment(1);
    context.write(new AvroKey<>(bigram), NullWritable.get());
  }
}
