package org.relmine.mappers.patterns;

import static java.util.Map.entry;
import static org.junit.Assert.assertEquals;
import static org.relmine.mappers.Mentions.mention;
import static org.relmine.mappers.Mentions.phrasing;
import static org.relmine.mappers.Mentions.sentence;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Argument;
import org.relmine.avro.Entity;
import org.relmine.avro.EntityPair;
import org.relmine.avro.Mention;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.Pattern;
import org.relmine.avro.SentenceEntities;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.parse.Language;
import org.relmine.core.pattern.PatternCount;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.phrase.PairStripes;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.text.Digests;
import org.relmine.core.text.SentenceKey;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.pairs.PairMapper;
import org.relmine.mappers.pairs.PairTable;
import org.relmine.mappers.pairs.SentenceEntitiesMapper;
import org.relmine.mappers.phrases.JoinedBigrams;

/** The mappers of the pairs and patterns stages. */
public class SentenceMappersTest {
  private static final String VISIT = "Mary visited London.";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aSentenceWithTwoKnownNamesIsKeyedByItsTextWithEachOnce() throws IOException {
    String twice = "Mary bought a car in London and left London.";
    assertEquals(
        List.of(entry(SentenceKey.of(twice), new SentenceEntities(List.of(0, 1), List.of()))),
        withEntities(new SentenceEntitiesMapper())
            .run(document(twice, "Mary visited Paris.", "Mary bought a car.")));
  }

  @Test
  public void commonNounsAreEntitiesWhenFewerNamesAreNeeded() throws IOException {
    assertEquals(
        List.of(
            entry(
                SentenceKey.of("Mary bought a car."),
                new SentenceEntities(List.of(0), List.of(2)))),
        withEntities(new SentenceEntitiesMapper())
            .set(PairSettings.NAMES, 1)
            .run(document("Mary bought a car.")));
  }

  @Test
  public void pairsNeedAsManyNamesAsTheSettingSays() throws IOException {
    assertEquals(Map.of(PairKeys.of(1, 5), 2L), pairs(2));
    assertEquals(
        Map.of(
            PairKeys.of(1, 5),
            2L,
            PairKeys.of(1, 2),
            1L,
            PairKeys.of(1, 3),
            1L,
            PairKeys.of(5, 2),
            1L,
            PairKeys.of(5, 3),
            1L),
        pairs(1));
    assertEquals(1L, pairs(0).get(PairKeys.of(2, 3)));
  }

  @Test
  public void mentionsKeepTheirSpansAndOnlyAFrequentPairVotes() throws IOException {
    List<Mention> mentions = mentions(false, VISIT, "It was a cold day.", "John visited London.");
    assertEquals(List.of(true, false), mentions.stream().map(Mention::getPairVotes).toList());
    assertEquals(new Argument(0, 0, 4), mentions.get(0).getX());
    assertEquals(new Argument(1, 13, 19), mentions.get(0).getY());
    assertEquals("X visited Y", mentions.get(0).getPhrasing().getWording());
  }

  @Test
  public void withOneVoteAPairSpeaksForOnePatternOfADocument() throws IOException {
    assertEquals(
        2,
        mentions(false, VISIT, "Mary loved London.").stream()
            .filter(Mention::getPairVotes)
            .count());
    assertEquals(
        1,
        mentions(true, VISIT, "Mary loved London.").stream().filter(Mention::getPairVotes).count());
  }

  @Test
  public void copiesOfASentenceShareAKey() throws IOException {
    SentenceMentions one = new SentenceMentions("a", VISIT, List.of(), "");
    SentenceMentions other = new SentenceMentions("b", VISIT, List.of(), "");
    assertEquals(
        List.of(entry(SentenceKey.of(VISIT), one), entry(SentenceKey.of(VISIT), other)),
        new AvroMap<>(new SentenceMapper(), SentenceMentions.class).run(one, other));
  }

  @Test
  public void phrasingsAreSummedUnderTheirPattern() throws IOException {
    assertEquals(
        Map.of(
            Digests.of("X write Y"),
            new Pattern(2L, phrasing("X write Y"), 0),
            Digests.of("X read Y"),
            new Pattern(1L, phrasing("X read Y"), 0)),
        new AvroMap<>(new PhrasingMapper(), SentenceMentions.class, Pattern.class)
            .runToMap(
                sentence(mention(1, "X write Y", 2), mention(1, "X read Y", 2)),
                sentence(mention(3, "X write Y", 4))));
  }

  private static Map<Object, Object> pairs(int names) throws IOException {
    Map<Object, Object> counts = new HashMap<>();
    for (var written :
        new AvroMap<>(new PairMapper(), SentenceEntities.class)
            .set(PairSettings.NAMES, names)
            .run(
                new SentenceEntities(List.of(5, 1), List.of(2, 3)),
                new SentenceEntities(List.of(1, 5), List.of()))) {
      BytesWritable stripe = (BytesWritable) written.getValue();
      var partners = new Int2LongOpenHashMap();
      PairStripes.addUp(stripe.getBytes(), stripe.getLength(), partners);
      partners.forEach(
          (other, count) -> counts.put(PairKeys.of((int) written.getKey(), other), count));
    }
    return counts;
  }

  private List<Mention> mentions(boolean oneVote, String... sentences) throws IOException {
    var map =
        withEntities(new MentionMapper())
            .set(PatternSettings.ONE_VOTE, oneVote)
            .set(FileInputFormat.INPUT_DIR, "/read/other/documents,/read/partition/documents")
            .table(PairTable.FOLDER, folder, new EntityPair(2L, 0, 1, 0));
    List<Mention> mentions = new ArrayList<>();
    for (var written : map.run(document(sentences))) {
      assertEquals("000001-000001-000000000000", written.getKey());
      mentions.addAll(((SentenceMentions) written.getValue()).getMentions());
    }
    assertEquals(mentions.size(), map.count(PatternCount.MENTIONS));
    return mentions;
  }

  private <K, V> AvroMap<ParsedDocument, K, V> withEntities(
      Mapper<AvroKey<ParsedDocument>, NullWritable, K, V> mapper) throws IOException {
    return new AvroMap<>(
            mapper, ParsedDocument.class, SentenceEntities.class, SentenceMentions.class)
        .table(JoinedBigrams.FOLDER, folder)
        .table(
            EntityTable.FOLDER,
            folder,
            new Entity(9L, "Mary", 0),
            new Entity(8L, "London", 1),
            new Entity(7L, "car", 2),
            new Entity(6L, "John", 3));
  }

  private static ParsedDocument document(String... sentences) {
    return StoredParses.pack(
        "document", Stream.of(sentences).map(Language.EN.newParser()::parse).toList());
  }
}
