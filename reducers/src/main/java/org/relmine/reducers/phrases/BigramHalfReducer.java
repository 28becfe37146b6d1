package org.relmine.reducers.phrases;

import java.util.Optional;
import org.apache.hadoop.io.Text;
import org.relmine.avro.Bigram;
import org.relmine.core.phrase.BigramKeys;
import org.relmine.core.settings.PhraseSettings;
import org.relmine.reducers.table.SumReducer;

/** Gives each bigram that is more frequent than delta the count of the word it is keyed under. */
public final class BigramHalfReducer extends SumReducer<Text, Bigram> {
  private int delta;
  private long wordCount;

  @Override
  protected void setup(Context context) {
    delta = PhraseSettings.DELTA.from(context.getConfiguration()::get);
  }

  @Override
  protected Optional<Bigram> toRecord(Text bytes, long sum, Context context) {
    if (bytes.getBytes()[bytes.getLength() - 1] == BigramKeys.SEPARATOR) {
      wordCount = sum;
      return Optional.empty();
    }
    if (sum <= delta) {
      return Optional.empty();
    }
    String key = bytes.toString();
    Bigram half = new Bigram();
    half.setCount(sum);
    if (BigramKeys.ownerIsLeft(key)) {
      half.setLeft(BigramKeys.owner(key));
      half.setRight(BigramKeys.partner(key));
      half.setLeftCount(wordCount);
    } else {
      half.setLeft(BigramKeys.partner(key));
      half.setRight(BigramKeys.owner(key));
      half.setRightCount(wordCount);
    }
    return Optional.of(half);
  }
}
