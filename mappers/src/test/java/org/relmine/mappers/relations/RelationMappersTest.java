package org.relmine.mappers.relations;

import static java.util.Map.entry;
import static org.junit.Assert.assertEquals;
import static org.relmine.mappers.Mentions.mention;
import static org.relmine.mappers.Mentions.phrasing;
import static org.relmine.mappers.Mentions.sentence;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Entity;
import org.relmine.avro.EntityPair;
import org.relmine.avro.Fact;
import org.relmine.avro.FactEntry;
import org.relmine.avro.FactKey;
import org.relmine.avro.Mention;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternNode;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.RelationSize;
import org.relmine.avro.SentenceMentions;
import org.relmine.avro.Sighting;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.Facts;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.text.Digests;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.pairs.PairTable;

public class RelationMappersTest {
  private static final String WROTE = "X wrote Y";
  private static final String NOVEL = "X is a novel by Y";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aPatternAndItsNeighboursShareAKey() throws IOException {
    Pattern pattern = new Pattern(2L, phrasing(WROTE), 5);
    Neighbours neighbours = new Neighbours(5, List.of(new Neighbour(1, false, 0.5f, 0.5f)));
    assertEquals(
        List.of(entry(5, new PatternNode(pattern)), entry(5, new PatternNode(neighbours))),
        new AvroMap<>(new PatternNodeMapper(), Pattern.class, Neighbours.class, PatternNode.class)
            .run(pattern, neighbours));
  }

  @Test
  public void anInverseWordingGivesTheFactInTheRelationsOrder() throws IOException {
    assertEquals(
        kafkaWroteAmerika(0.7f, true),
        facts(mention(1, NOVEL, 0), mention(0, "X has no relation to Y", 1)));
  }

  @Test
  public void aSentenceStatesAFactOnceByItsClosestWording() throws IOException {
    assertEquals(kafkaWroteAmerika(0.8f, false), facts(mention(1, NOVEL, 0), mention(0, WROTE, 1)));
  }

  @Test
  public void aRarePatternFindsItsRelationByItsCue() throws IOException {
    Mention rare = mention(1, "X is a tale written by Y", 0);
    rare.getPhrasing().setCues(List.of("write patient agent"));
    assertEquals(
        kafkaWroteAmerika(0.8f, true),
        facts(
            new RelationPattern(
                1, WROTE, 0, WROTE, WROTE, 9L, false, 1f, "write agent patient", List.of()),
            rare));
  }

  @Test
  public void theMentionsOfAFrequentPairVoteTogether() throws IOException {
    FactKey vague = new FactKey(2, 1, 0);
    assertEquals(
        List.of(
            entry(PairKeys.of(0, 1), new Vote(new FactKey(1, 0, 1), 0.8f, 9L, false, List.of(-2))),
            entry(PairKeys.of(0, 1), new Vote(vague, 0.8f, 20L, true, List.of()))),
        new AvroMap<>(new VoteMapper(), SentenceMentions.class, FactKey.class, Vote.class)
            .table(PairTable.FOLDER, folder, new EntityPair(2L, 0, 1, 0))
            .table(
                RelationTable.RELATIONS,
                folder,
                new RelationPattern(
                    2,
                    "X is by Y",
                    0,
                    "X is by Y",
                    "X is by Y",
                    20L,
                    false,
                    1f,
                    "~be agent of",
                    List.of()),
                new RelationPattern(
                    1, WROTE, 1, WROTE, WROTE, 9L, false, 1f, "write agent patient", List.of(-2)))
            .run(sentence(mention(0, WROTE, 1), mention(1, "X is by Y", 0), mention(0, WROTE, 5))));
  }

  @Test
  public void aFactIsFiledUnderBothEntitiesByTheirLastWords() throws IOException {
    Fact fact = fact(1, 0.8f);
    assertEquals(
        List.of(
            entry("kafka franz", new FactEntry("", 3, fact.getKey(), 1L, 0.8f)),
            entry("trial the", new FactEntry("", 4, fact.getKey(), 1L, 0.8f))),
        new AvroMap<>(new FactEntryMapper(), Fact.class, FactEntry.class).run(fact));
  }

  @Test
  public void theFactsOfARelationAreCountedUnderTheStrongest() throws IOException {
    assertEquals(
        Map.of(
            1, new RelationSize(2L, Facts.entry(fact(1, 0.9f)), "Franz Kafka", "The Trial"),
            2, new RelationSize(1L, Facts.entry(fact(2, 0.7f)), "Franz Kafka", "The Trial")),
        new AvroMap<>(new RelationSizeMapper(), Fact.class, RelationSize.class)
            .runToMap(fact(1, 0.8f), fact(1, 0.9f), fact(2, 0.7f)));
  }

  private static Fact fact(int relation, float confidence) {
    return new Fact(
        new FactKey(relation, 3, 4),
        WROTE,
        "Franz Kafka",
        "The Trial",
        1L,
        confidence,
        "",
        "",
        List.of(),
        List.of());
  }

  @Test
  public void aFirmMentionIsSightedUnderItsPairWithItsDirection() throws IOException {
    Mention doubtful = mention(0, WROTE, 1);
    doubtful.setConfidence(0.5f);
    assertEquals(
        List.of(entry(PairKeys.of(0, 1), new Sighting(-1, Digests.of("document"), false))),
        new AvroMap<>(new SightingMapper(), SentenceMentions.class, Sighting.class)
            .table(PairTable.FOLDER, folder, new EntityPair(2L, 0, 1, 0))
            .table(
                RelationTable.RELATIONS,
                folder,
                new RelationPattern(1, WROTE, 0, WROTE, WROTE, 9L, false, 1f, "", List.of()))
            .run(sentence(mention(1, WROTE, 0), doubtful)));
  }

  private static Map<FactKey, Fact> kafkaWroteAmerika(float confidence, boolean inverse) {
    FactKey key = new FactKey(1, 0, 1);
    return Map.of(
        key,
        new Fact(
            key,
            WROTE,
            "Kafka",
            "Amerika",
            1L,
            confidence,
            "document",
            "A sentence.",
            inverse ? List.of(2, 3, 0, 1) : List.of(0, 1, 2, 3),
            List.of()));
  }

  private Map<Object, Object> facts(Mention... mentions) throws IOException {
    return facts(
        new RelationPattern(1, WROTE, 0, WROTE, WROTE, 9L, false, 1f, "", List.of()), mentions);
  }

  private Map<Object, Object> facts(RelationPattern leader, Mention... mentions)
      throws IOException {
    return new AvroMap<>(new FactMapper(), SentenceMentions.class, FactKey.class, Fact.class)
        .table(EntityTable.FOLDER, folder, new Entity(2L, "Kafka", 0), new Entity(1L, "Amerika", 1))
        .table(
            RelationTable.RELATIONS,
            folder,
            leader,
            new RelationPattern(1, WROTE, 1, NOVEL, NOVEL, 4L, true, 0f, "", List.of()))
        .runToMap(sentence(mentions));
  }
}
