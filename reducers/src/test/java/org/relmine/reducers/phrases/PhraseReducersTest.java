package org.relmine.reducers.phrases;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.relmine.reducers.AvroReduce.counts;
import static org.relmine.reducers.AvroReduce.values;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.junit.Test;
import org.relmine.avro.Bigram;
import org.relmine.avro.NounRun;
import org.relmine.core.phrase.BigramKeys;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.core.settings.PhraseSettings;
import org.relmine.reducers.AvroReduce;

public class PhraseReducersTest {
  @Test
  public void runsAreSummedAndCutAtTabsOnly() throws IOException {
    var run =
        new AvroReduce<>(new RunReducer(), NounRun.class)
            .input(new Text("New York\tmayor"), counts(2, 3));
    assertEquals(
        List.of(new NounRun(List.of("New York", "mayor"), 5L)), run.records(NounRun.class));
    assertEquals(1, run.count(PhraseCount.DISTINCT_RUNS));
  }

  @Test
  public void aBigramAboveDeltaGetsTheCountOfTheWordThatItIsKeyedUnder() throws IOException {
    var run =
        new AvroReduce<>(new BigramHalfReducer(), Bigram.class)
            .set(PhraseSettings.DELTA, 3)
            .input(new Text(BigramKeys.word("cream")), counts(20))
            .input(new Text(BigramKeys.underRight("ice", "cream")), counts(8))
            .input(new Text(BigramKeys.word("ice")), counts(4, 6))
            .input(new Text(BigramKeys.underLeft("ice", "age")), counts(3))
            .input(new Text(BigramKeys.underLeft("ice", "cream")), counts(5, 3));
    assertEquals(List.of(half(0, 20), half(10, 0)), run.records(Bigram.class));
  }

  @Test
  public void theScoreIsDiscountedPmiAgainstThePassesOwnThreshold() throws IOException {
    Bigram first = score(1);
    assertEquals(Math.log((8 - 3) * 1000.0 / (10 * 20)) * 8 / 9 * 10 / 11, first.getScore(), 1e-12);
    assertFalse(first.getJoined());
    assertEquals(new Bigram(first.getScore(), "ice", "cream", 3, 8L, 10L, 20L, true, 0), score(3));
  }

  @Test
  public void aWordAndItsBigramsGoToOneReducerAndWordsSpreadOverAll() {
    Set<Integer> used = new HashSet<>();
    for (int i = 0; i < 50; i++) {
      String word = "Zoë " + i;
      int reducer = partition(BigramKeys.word(word));
      assertEquals(reducer, partition(BigramKeys.underLeft(word, "after")));
      assertEquals(reducer, partition(BigramKeys.underRight("before", word)));
      used.add(reducer);
    }
    assertEquals(Set.of(0, 1, 2), used);
  }

  private static int partition(String key) {
    return new WordPartitioner().getPartition(new Text(key), new LongWritable(1), 3);
  }

  private static Bigram score(int pass) throws IOException {
    return Iterables.getOnlyElement(
        new AvroReduce<>(new BigramScoreReducer(), Bigram.class)
            .set(PhraseSettings.DELTA, 3)
            .set(BigramScoreReducer.PASS, pass)
            .set(BigramScoreReducer.TOKENS, 1000)
            .input(new Text("any"), values(half(10, 0), half(0, 20)))
            .records(Bigram.class));
  }

  private static Bigram half(long leftCount, long rightCount) {
    return new Bigram(0.0, "ice", "cream", 0, 8L, leftCount, rightCount, false, 0);
  }
}
