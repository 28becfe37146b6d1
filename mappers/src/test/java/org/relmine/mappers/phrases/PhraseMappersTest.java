package org.relmine.mappers.phrases;

import static java.util.Map.entry;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Bigram;
import org.relmine.avro.NounRun;
import org.relmine.core.phrase.BigramKeys;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.entities.PhraseMapper;
import org.relmine.mappers.table.RankMapper;

public class PhraseMappersTest {
  private static final Bigram ICE_CREAM = bigram("ice", "cream", 1, true);
  private static final NounRun RUN = new NounRun(List.of("ice", "cream", "van"), 3L);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void runsAreKeyedByTheirWords() throws IOException {
    assertEquals(
        List.of(entry("ice\tcream\tvan", 3L)),
        new AvroMap<>(new RunMapper(), NounRun.class).run(RUN));
  }

  @Test
  public void wordsAndBigramsAreCountedAfterTheEarlierPasses() throws IOException {
    assertEquals(
        Map.of(
            BigramKeys.word("ice cream"),
            3L,
            BigramKeys.word("van"),
            5L,
            BigramKeys.underLeft("ice cream", "van"),
            3L,
            BigramKeys.underRight("ice cream", "van"),
            3L),
        new AvroMap<>(new BigramMapper(), NounRun.class)
            .table(JoinedBigrams.FOLDER, folder, ICE_CREAM)
            .runToMap(RUN, new NounRun(List.of("van"), 2L)));
  }

  @Test
  public void aHalfIsKeyedByItsBigram() throws IOException {
    assertEquals(
        List.of(entry(BigramKeys.underLeft("ice", "cream"), ICE_CREAM)),
        new AvroMap<>(new BigramHalfMapper(), Bigram.class).run(ICE_CREAM));
  }

  @Test
  public void onlyJoinedBigramsAreRanked() throws IOException {
    assertEquals(
        List.of(entry(ICE_CREAM, NullWritable.get())),
        new AvroMap<>(new JoinedBigramMapper(), Bigram.class)
            .run(bigram("ice", "age", 1, false), ICE_CREAM));
  }

  @Test
  public void rankingPassesRecordsOnAsKeys() throws IOException {
    assertEquals(
        List.of(entry(ICE_CREAM, NullWritable.get())),
        new AvroMap<>(new RankMapper(), Bigram.class).run(ICE_CREAM));
  }

  @Test
  public void aPassJoinsFromTheLeftAndALaterPassBuildsOnIt() throws IOException {
    assertEquals(
        List.of(entry("ice cream", 3L), entry("van", 3L)),
        phrases(ICE_CREAM, bigram("cream", "van", 1, true), bigram("ice cream", "van", 1, true)));
    assertEquals(
        List.of(entry("ice cream van", 3L)),
        phrases(ICE_CREAM, bigram("ice cream", "van", 3, true)));
  }

  private List<Map.Entry<Object, Object>> phrases(Bigram... joined) throws IOException {
    return new AvroMap<>(new PhraseMapper(), NounRun.class)
        .table(JoinedBigrams.FOLDER, folder, joined)
        .run(RUN);
  }

  private static Bigram bigram(String left, String right, int pass, boolean joined) {
    return new Bigram(1.0, left, right, pass, 5L, 6L, 7L, joined, 0);
  }
}
