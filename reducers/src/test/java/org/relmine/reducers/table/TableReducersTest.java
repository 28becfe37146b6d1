package org.relmine.reducers.table;

import static org.junit.Assert.assertEquals;
import static org.relmine.reducers.AvroReduce.batches;
import static org.relmine.reducers.AvroReduce.values;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.junit.Test;
import org.relmine.avro.Entity;
import org.relmine.avro.EntityPair;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.count.Groups;
import org.relmine.core.settings.EntitySettings;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.sketch.Sketches;
import org.relmine.core.sketch.SpaceSaving;
import org.relmine.core.vector.Association;
import org.relmine.reducers.AvroReduce;
import org.relmine.reducers.entities.EntityReducer;
import org.relmine.reducers.pairs.PairReducer;

public class TableReducersTest {
  @Test
  public void entitiesAtTheCutOffAreKeptAndTheRestCounted() throws IOException {
    var run =
        new AvroReduce<>(new EntityReducer(), Entity.class)
            .set(EntitySettings.MIN_COUNT, 3)
            .input(new IntWritable(0), batches("Kafka", 1, 2))
            .input(new IntWritable(new Groups(2).ofWord(-1)), batches("Prague", 1, 1));
    assertEquals(List.of(new Entity(3L, "Kafka", 0)), run.records(Entity.class));
    assertEquals(1, run.count(Frequency.Count.TOO_RARE));
  }

  /** A stripe is zigzag integers: 18, 2 says that 9 came once. */
  @Test
  public void pairsAtTheCutOffAreKeptWithTheLowerIdFirst() throws IOException {
    var run =
        new AvroReduce<>(new PairReducer(), EntityPair.class)
            .set(PairSettings.MIN_COUNT, 2)
            .input(
                new IntWritable(4),
                List.of(
                    new BytesWritable(new byte[] {18, 2, 10, 2}),
                    new BytesWritable(new byte[] {18, 2})));
    assertEquals(List.of(new EntityPair(2L, 4, 9, 0)), run.records(EntityPair.class));
    assertEquals(1, run.count(Frequency.Count.TOO_RARE));
  }

  @Test
  public void countsAreRightPastTwoToThe31st() throws IOException {
    byte[] most = {18, -2, -1, -1, -1, 15};
    long twice = 2L * Integer.MAX_VALUE;
    assertEquals(
        List.of(new EntityPair(twice, 4, 9, 0)),
        new AvroReduce<>(new PairReducer(), EntityPair.class)
            .set(PairSettings.MIN_COUNT, 2)
            .input(new IntWritable(4), List.of(new BytesWritable(most), new BytesWritable(most)))
            .records(EntityPair.class));
    assertEquals(
        List.of(new Entity(2 * twice, "Kafka", 0)),
        new AvroReduce<>(new EntityReducer(), Entity.class)
            .set(EntitySettings.MIN_COUNT, 3)
            .input(new IntWritable(0), batches("Kafka", twice, twice))
            .records(Entity.class));
    SpaceSaving sketch = new SpaceSaving(1);
    sketch.add(7, twice);
    sketch.merge(twice, 0, new long[] {7}, new long[] {twice});
    assertEquals(List.of(2 * twice), Sketches.toRecord(0, sketch).getCounts());
    assertEquals(
        Math.log(4), Association.discountedPmi(twice, 0, 2 * twice, 2 * twice, 16 * twice), 1e-6);
  }

  @Test
  public void rankNumbersRecordsUpToTheCap() throws IOException {
    var run = new AvroReduce<>(new RankReducer(), Entity.class).set(RankReducer.CAP, 2);
    for (String text : List.of("a", "b", "c")) {
      run.input(new AvroKey<>(new Entity(5L, text, 0)), List.of(NullWritable.get()));
    }
    assertEquals(
        List.of(new Entity(5L, "a", 0), new Entity(5L, "b", 1)), run.records(Entity.class));
    assertEquals(2, run.count(RankReducer.Count.KEPT));
    assertEquals(1, run.count(RankReducer.Count.OVER_CAP));
  }

  @Test
  public void theSameCopyOfASentenceIsKeptInAnyOrderOfArrival() throws IOException {
    var run =
        new AvroReduce<>(new DistinctSentenceReducer(), SentenceMentions.class)
            .input(new LongWritable(1), values(copy("a"), copy("b"), copy("c")))
            .input(new LongWritable(2), values(copy("c"), copy("a"), copy("b")))
            .input(new LongWritable(3), values(copy("z")));
    assertEquals(List.of(copy("a"), copy("a"), copy("z")), run.records(SentenceMentions.class));
    assertEquals(4, run.count(DistinctSentenceReducer.Count.REPEATED_SENTENCES));
  }

  private static SentenceMentions copy(String document) {
    return new SentenceMentions(document, "Kafka wrote Amerika.", List.of(), "");
  }
}
