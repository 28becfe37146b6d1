package org.relmine.mappers.phrases;

import static java.util.Map.entry;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Bigram;
import org.relmine.avro.RunBatch;
import org.relmine.core.count.Batch;
import org.relmine.core.count.Groups;
import org.relmine.core.count.Words;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.entities.PhraseMapper;
import org.relmine.mappers.table.RankMapper;

public class PhraseMappersTest {
  private static final Bigram ICE_CREAM = bigram("ice", "cream", 1, true);
  private static final String RUN = "ice\tcream\tvan";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void copiesOfARunAreSummed() throws Exception {
    assertEquals(Map.of(RUN, 6L), sums(new RunMapper(), List.of(RUN, RUN)));
  }

  @Test
  public void wordsAndBigramsAreCountedAfterTheEarlierPasses() throws Exception {
    assertEquals(
        Map.of("ice cream", 3L, "van", 6L, "left: ice cream\tvan", 3L, "right: ice cream\tvan", 3L),
        sums(new BigramMapper(), List.of(RUN, "van"), ICE_CREAM));
  }

  @Test
  public void japaneseWordsJoinWithoutASpace() throws Exception {
    assertEquals(
        Map.of("東京大学", 3L, "Zoë É", 3L, "NHK放送", 3L),
        sums(
            new PhraseMapper(),
            List.of("東京\t大学\tZoë\tÉ\tNHK\t放送"),
            bigram("東京", "大学", 1, true),
            bigram("Zoë", "É", 1, true),
            bigram("NHK", "放送", 1, true)));
  }

  @Test
  public void aHalfIsKeyedByItsBigram() throws IOException {
    assertEquals(
        List.of(entry("ice\tcream", ICE_CREAM)),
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
  public void aPassJoinsFromTheLeftAndALaterPassBuildsOnIt() throws Exception {
    assertEquals(
        Map.of("ice cream", 3L, "van", 3L),
        sums(
            new PhraseMapper(),
            List.of(RUN),
            ICE_CREAM,
            bigram("cream", "van", 1, true),
            bigram("ice cream", "van", 1, true)));
    assertEquals(
        Map.of("ice cream van", 3L),
        sums(new PhraseMapper(), List.of(RUN), ICE_CREAM, bigram("ice cream", "van", 3, true)));
  }

  /** Each run occurs three times. */
  private Map<String, Long> sums(NounRunMapper mapper, List<String> runs, Bigram... joined)
      throws Exception {
    Batch input = new Batch();
    runs.forEach(run -> input.add(Words.of(run), 3));
    Map<String, Long> sums = new HashMap<>();
    for (var output :
        new AvroMap<>(mapper, RunBatch.class)
            .table(JoinedBigrams.FOLDER, folder, joined)
            .run(new RunBatch(input.bytes()))) {
      int group = (int) output.getKey();
      String side =
          Groups.holdsWords(group) ? "" : Groups.isUnderLeft(group) ? "left: " : "right: ";
      Batch.forEach(
          ByteBuffer.wrap(((BytesWritable) output.getValue()).copyBytes()),
          (words, count) -> sums.put(side + words.text(), count));
    }
    return sums;
  }

  private static Bigram bigram(String left, String right, int pass, boolean joined) {
    return new Bigram(1.0, left, right, pass, 5L, 6L, 7L, joined, 0);
  }
}
