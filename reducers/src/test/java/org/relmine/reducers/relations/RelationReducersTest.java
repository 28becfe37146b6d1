package org.relmine.reducers.relations;

import static org.junit.Assert.assertEquals;
import static org.relmine.reducers.AvroReduce.values;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.junit.Test;
import org.relmine.avro.Fact;
import org.relmine.avro.FactEntry;
import org.relmine.avro.FactKey;
import org.relmine.avro.Merge;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Overlap;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternNode;
import org.relmine.avro.Phrasing;
import org.relmine.avro.Quote;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.RelationSize;
import org.relmine.avro.Settlement;
import org.relmine.avro.Sighting;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.cluster.RelationMerger;
import org.relmine.core.settings.RelationSettings;
import org.relmine.reducers.AvroReduce;

public class RelationReducersTest {
  private static final FactKey KEY = new FactKey(1, 2, 3);
  private static final Vote VAGUE = new Vote(KEY, 0.8f, 900L, true, List.of());

  private final AvroReduce<IntWritable, AvroValue<PatternNode>, ?, ?> clustering =
      new AvroReduce<>(new RelationReducer(), PatternNode.class, RelationPattern.class)
          .set(RelationSettings.THRESHOLD, 0.5);
  private int patterns;
  private int frequent = 1;

  @Test
  public void onlyALeaderAttractsSoRelationsDoNotChain() throws IOException {
    add("X wrote Y", "write agent patient", edge(1, true, 0.51f), edge(2, false, 0.4f));
    add("X is a novel by Y", "novel agent of", edge(2, false, 0.9f));
    add("X is a film by Y", "film agent of");
    assertEquals(List.of("1 X wrote Y", "1 Y is a novel by X", "2 X is a film by Y"), members());
    assertEquals(2, clustering.count(RelationCount.RELATIONS));
    assertEquals(1, clustering.count(RelationCount.REWORDINGS));
  }

  @Test
  public void aPatternJoinsItsClosestLeaderUnlessItSharesACue() throws IOException {
    add("X wrote Y", "write agent patient", edge(2, false, 0.6f));
    add("X made Y", "make agent patient", edge(2, false, 0.7f), edge(3, false, 0.9f));
    add("X built Y", "build agent patient");
    add("X was written by Y", "write patient agent");
    assertEquals(
        List.of("1 X wrote Y", "2 X made Y", "2 X built Y", "1 Y was written by X"), members());
  }

  @Test
  public void aFrequentPatternNeedsAHigherScore() throws IOException {
    frequent = 2;
    add("X was born in Y", "bear patient place", edge(1, false, 0.7f), edge(2, false, 0.7f));
    add("X died in Y", "die agent place");
    add("X is a native of Y", "native agent of");
    assertEquals(List.of("1 X was born in Y", "2 X died in Y", "1 X is a native of Y"), members());
  }

  @Test
  public void aNegatedPatternGetsNoRelation() throws IOException {
    add("X wrote Y", "write agent patient", edge(1, false, 0.9f));
    add("X did not write Y", "");
    assertEquals(List.of("1 X wrote Y"), members());
    assertEquals(1, clustering.count(RelationCount.UNASSERTED_PATTERNS));
  }

  @Test
  public void sentencesAddUpAndTheClosestThenShortestIsTheEvidence() throws IOException {
    var run =
        new AvroReduce<>(new FactReducer(), FactKey.class, Fact.class)
            .input(
                new AvroKey<>(KEY),
                values(fact(0.8f, "a longer one"), fact(0.8f, "short"), fact(0.5f, "tiny")));
    Fact fact = Iterables.getOnlyElement(run.records(Fact.class));
    assertEquals("short", fact.getSentence());
    assertEquals("with short", fact.getDocument());
    assertEquals(
        List.of("a longer one", "tiny"), fact.getMore().stream().map(Quote::getSentence).toList());
    assertEquals(3, fact.getCount());
    assertEquals(1 - 0.2 * (1 - 0.8 * 0.8) * (1 - 0.5 * 0.5), fact.getConfidence(), 1e-5);
    assertEquals(1, run.count(RelationCount.FACTS));
  }

  @Test
  public void anEntryTakesItsTermFromItsKey() throws IOException {
    assertEquals(
        List.of(new FactEntry("kafka franz", 2, KEY, 1L, 0.8f)),
        new AvroReduce<>(new FactEntryReducer(), FactEntry.class)
            .input(new Text("kafka franz"), values(new FactEntry("", 2, KEY, 1L, 0.8f)))
            .records(FactEntry.class));
  }

  @Test
  public void aRelationsSharesAddUpUnderItsStrongestFact() throws IOException {
    FactEntry weak = new FactEntry("", 2, KEY, 9L, 0.8f);
    FactEntry strong = new FactEntry("", 4, new FactKey(1, 4, 5), 1L, 0.9f);
    assertEquals(
        List.of(new RelationSize(5L, strong, "c", "d")),
        new AvroReduce<>(new RelationSizeReducer(), RelationSize.class)
            .input(
                new IntWritable(1),
                values(
                    new RelationSize(2L, weak, "a", "b"), new RelationSize(3L, strong, "c", "d")))
            .records(RelationSize.class));
  }

  @Test
  public void aDoubtfulFactIsCountedAndNotListed() throws IOException {
    var run =
        new AvroReduce<>(new FactReducer(), FactKey.class, Fact.class)
            .input(new AvroKey<>(KEY), values(fact(0.4f, "one"), fact(0.4f, "two")));
    assertEquals(List.of(), run.records(Fact.class));
    assertEquals(1, run.count(RelationCount.DOUBTFUL_FACTS));
  }

  @Test
  public void aVagueFactMeansThePreciseOneThatSaysMost() throws IOException {
    FactKey locatedIn = new FactKey(7, KEY.getX(), KEY.getY());
    FactKey capitalOf = new FactKey(8, KEY.getX(), KEY.getY());
    assertEquals(
        List.of(new Settlement(KEY, capitalOf)),
        settle(
            VAGUE,
            new Vote(locatedIn, 0.9f, 400L, false, List.of(KEY.getRelation())),
            new Vote(capitalOf, 0.6f, 25L, false, List.of(KEY.getRelation()))));
  }

  @Test
  public void aVagueFactStaysWithoutFirmOtherEvidence() throws IOException {
    FactKey precise = new FactKey(7, KEY.getX(), KEY.getY());
    assertEquals(
        List.of(), settle(VAGUE, new Vote(precise, 0.3f, 25L, false, List.of(KEY.getRelation()))));
    assertEquals(
        List.of(), settle(new Vote(precise, 0.9f, 25L, false, List.of(KEY.getRelation()))));
  }

  @Test
  public void aFactThatDoesNotImplyTheVagueOneMustBeStatedTwice() throws IOException {
    FactKey precise = new FactKey(7, KEY.getY(), KEY.getX());
    Vote vote = new Vote(precise, 0.8f, 25L, false, List.of());
    assertEquals(List.of(), settle(VAGUE, vote));
    assertEquals(List.of(new Settlement(KEY, precise)), settle(VAGUE, vote, vote));
  }

  @Test
  public void aPatternRecordsTheVagueRelationsThatItImplies() throws IOException {
    add("X is in Y", "~be agent place");
    add("X includes Y", "include agent patient", edge(0, true, 0.1f));
    assertEquals(
        List.of(List.of(), List.of(-1)),
        clustering.records(RelationPattern.class).stream()
            .map(RelationPattern::getImplies)
            .toList());
  }

  @Test
  public void overlapsOfManyPairsAddUpToAMerge() throws IOException {
    List<Overlap> ofOnePair =
        new AvroReduce<>(new SightingReducer(), Sighting.class, Overlap.class)
            .input(
                new LongWritable(1), values(new Sighting(1, 7L, false), new Sighting(2, 8L, false)))
            .records(Overlap.class);
    var merging =
        new AvroReduce<>(new MergeReducer(), Overlap.class, Merge.class)
            .set(RelationSettings.OVERLAP, 0.3);
    for (Overlap overlap : ofOnePair) {
      merging.input(
          new LongWritable(RelationMerger.sortKey(overlap)),
          Collections.nCopies(10, new AvroValue<>(overlap)));
    }
    assertEquals(List.of(new Merge(2, 1, 0.5f)), merging.records(Merge.class));
  }

  private static List<Settlement> settle(Vote... votes) throws IOException {
    return new AvroReduce<>(new VoteReducer(), FactKey.class, Vote.class, Settlement.class)
        .input(new LongWritable(1), values(votes))
        .records(Settlement.class);
  }

  private void add(String wording, String cue, Neighbour... edges) {
    int id = patterns++;
    Phrasing phrasing =
        new Phrasing(
            wording, wording, true, "", cue.isEmpty(), cue.isEmpty() ? List.of() : List.of(cue));
    var parts =
        new ArrayList<>(
            values(new PatternNode(new Pattern(id < frequent ? 1000L : 5L, phrasing, id))));
    if (edges.length > 0) {
      parts.add(id % 2, new AvroValue<>(new PatternNode(new Neighbours(id, List.of(edges)))));
    }
    clustering.input(new IntWritable(id), parts);
  }

  private List<String> members() throws IOException {
    return clustering.records(RelationPattern.class).stream()
        .map(m -> m.getRelation() + " " + m.getWording())
        .toList();
  }

  private static Neighbour edge(int other, boolean inverse, float score) {
    return new Neighbour(other, inverse, score, score);
  }

  private static Fact fact(float confidence, String sentence) {
    return new Fact(
        KEY,
        "X wrote Y",
        "Kafka",
        "Amerika",
        1L,
        confidence,
        "with " + sentence,
        sentence,
        List.of(),
        List.of());
  }
}
