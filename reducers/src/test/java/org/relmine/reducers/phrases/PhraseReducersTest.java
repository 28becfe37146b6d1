package org.relmine.reducers.phrases;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.relmine.reducers.AvroReduce.batches;
import static org.relmine.reducers.AvroReduce.values;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.junit.Test;
import org.relmine.avro.Bigram;
import org.relmine.avro.RunBatch;
import org.relmine.core.count.Groups;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.core.settings.PhraseSettings;
import org.relmine.core.text.Digests;
import org.relmine.reducers.AvroReduce;

public class PhraseReducersTest {
  private static final Groups GROUPS = new Groups(10);

  @Test
  public void runsAreSummed() throws IOException {
    var run =
        new AvroReduce<>(new RunReducer(), RunBatch.class)
            .input(new IntWritable(0), batches("New York\tmayor", 2, 3));
    assertEquals(
        List.of(new RunBatch(ByteBuffer.wrap(batches("New York\tmayor", 5).get(0).copyBytes()))),
        run.records(RunBatch.class));
    assertEquals(1, run.count(PhraseCount.DISTINCT_RUNS));
  }

  @Test
  public void aBigramAboveDeltaGetsTheCountOfTheWordThatItIsKeyedUnder() throws IOException {
    var run =
        new AvroReduce<>(new BigramHalfReducer(), Bigram.class)
            .set(PhraseSettings.DELTA, 3)
            .input(new IntWritable(GROUPS.ofWord(0)), batches("cream", 20))
            .input(new IntWritable(GROUPS.underRight(-1, 0)), batches("ice\tcream", 8))
            .input(new IntWritable(GROUPS.ofWord(-1)), batches("ice", 4, 6))
            .input(new IntWritable(GROUPS.underLeft(-1, 0)), batches("ice\tcream", 5, 3))
            .input(new IntWritable(GROUPS.underLeft(-1, 7)), batches("ice\tage", 3));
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
      long word = Digests.of("Zoë " + i);
      int reducer = partition(GROUPS.ofWord(word));
      assertEquals(reducer, partition(GROUPS.underLeft(word, i)));
      assertEquals(reducer, partition(GROUPS.underRight(-i, word)));
      used.add(reducer);
    }
    assertEquals(Set.of(0, 1, 2), used);
  }

  private static int partition(int group) {
    return new BucketPartitioner().getPartition(new IntWritable(group), new BytesWritable(), 3);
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
