package org.relmine.reducers.phrases;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.relmine.avro.Bigram;
import org.relmine.core.count.Groups;
import org.relmine.core.count.WordCounts;
import org.relmine.core.count.Words;
import org.relmine.core.settings.PhraseSettings;

/** Gives each bigram that is more frequent than delta the count of the word it is grouped under. */
public final class BigramHalfReducer extends GroupReducer<Bigram> {
  private int delta;

  @Override
  protected void setup(Context context) {
    delta = PhraseSettings.DELTA.from(context.getConfiguration()::get);
  }

  @Override
  protected void write(int group, WordCounts sums, Context context)
      throws IOException, InterruptedException {
    if (Groups.holdsWords(group)) {
      return;
    }
    sums.forEach(
        (bigram, count) -> {
          if (count > delta) {
            context.write(
                new AvroKey<>(half(bigram, count, Groups.isUnderLeft(group))), NullWritable.get());
          }
        });
  }

  private Bigram half(Words bigram, long count, boolean underLeft) {
    Bigram half = new Bigram();
    half.setLeft(bigram.first().text());
    half.setRight(bigram.rest().text());
    half.setCount(count);
    if (underLeft) {
      half.setLeftCount(countOf(bigram.first()));
    } else {
      half.setRightCount(countOf(bigram.rest()));
    }
    return half;
  }
}
