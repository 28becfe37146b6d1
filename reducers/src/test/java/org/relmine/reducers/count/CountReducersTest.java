package org.relmine.reducers.count;

import static org.junit.Assert.assertEquals;
import static org.relmine.reducers.AvroReduce.counts;
import static org.relmine.reducers.AvroReduce.values;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.io.LongWritable;
import org.junit.Test;
import org.relmine.avro.Cell;
import org.relmine.avro.Feature;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.FeatureKind;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.SketchCount;
import org.relmine.core.vector.Features;
import org.relmine.reducers.AvroReduce;

public class CountReducersTest {
  private static final long ROW = Features.row(7, FeatureKind.PAIR);

  @Test
  public void marginalsBelowTheCutOffAreDropped() throws IOException {
    var run =
        new AvroReduce<>(new MarginalReducer(), Feature.class)
            .set(CountSettings.MIN_COUNT, 2)
            .input(new LongWritable(10), counts(1, 1))
            .input(new LongWritable(12), counts(1));
    assertEquals(List.of(new Feature(2L, 10L, 0)), run.records(Feature.class));
  }

  @Test
  public void allKindsOfAPatternGoToOneReducer() {
    for (FeatureKind kind : FeatureKind.values()) {
      var cell = new AvroKey<>(new Cell(Features.row(7, kind), 99L));
      assertEquals(1, new RowPartitioner().getPartition(cell, new LongWritable(1), 3));
    }
  }

  @Test
  public void exactCellsKeepTheTopOfEachRowAndTheLowerFeatureOnATie() throws IOException {
    var run = cells("exact");
    assertEquals(
        List.of(
            row(12, 0, List.of(4L, 2L), List.of(6L, 3L)),
            new FeatureCounts(8, FeatureKind.CUE, 1L, 0L, List.of(5L), List.of(1L))),
        run.records(FeatureCounts.class));
    assertEquals(3, run.count(SketchCount.CELLS));
  }

  @Test
  public void aRecountKeepsOnlyCountsAboveTheTotalOverTheCounters() throws IOException {
    assertEquals(
        row(12, 0, List.of(4L), List.of(6L)), cells("recount").records(FeatureCounts.class).get(0));
  }

  @Test
  public void aSketchThatDidNotOverflowIsFinalAndCutToTheTop() throws IOException {
    assertEquals(
        Map.entry("counted/part-3", row(12, 0, List.of(1L), List.of(8L))), sketch("recount", 3));
  }

  @Test
  public void anOverflowedSketchNominatesItsHeavyFeaturesForARecount() throws IOException {
    assertEquals(
        Map.entry("nominated/part-3", row(12, 1, List.of(1L), List.of(8L))), sketch("recount", 2));
  }

  @Test
  public void withoutARecountAnOverflowedSketchIsFinal() throws IOException {
    assertEquals(
        Map.entry("counted/part-3", row(12, 1, List.of(1L), List.of(8L))), sketch("sketch", 2));
  }

  private static Map.Entry<String, SpecificRecord> sketch(String method, int counters)
      throws IOException {
    var run =
        new AvroReduce<>(new SketchReducer(), FeatureCounts.class)
            .set(CountSettings.METHOD, method)
            .set(CountSettings.COUNTERS, counters)
            .set(CountSettings.TOP, 1)
            .input(
                new LongWritable(ROW),
                values(
                    row(8, 0, List.of(1L, 2L), List.of(5L, 3L)),
                    row(4, 0, List.of(1L, 3L), List.of(3L, 1L))));
    var written = Iterables.getOnlyElement(run.driver().run());
    assertEquals(counters < 3 ? 1 : 0, run.count(SketchCount.OVERFLOWED_ROWS));
    return Map.entry(written.getFirst().toString(), written.getSecond().datum());
  }

  private static AvroReduce<?, ?, ?, ?> cells(String method) {
    long next = Features.row(8, FeatureKind.CUE);
    return new AvroReduce<>(new CellReducer(), Cell.class, FeatureCounts.class)
        .set(CountSettings.METHOD, method)
        .set(CountSettings.COUNTERS, 4)
        .set(CountSettings.TOP, 2)
        .input(cell(ROW, Features.TOTAL), counts(5, 7))
        .input(cell(ROW, 2), counts(3))
        .input(cell(ROW, 3), counts(3))
        .input(cell(ROW, 4), counts(2, 4))
        .input(cell(next, Features.TOTAL), counts(1))
        .input(cell(next, 5), counts(1));
  }

  private static AvroKey<Cell> cell(long row, long feature) {
    return new AvroKey<>(new Cell(row, feature));
  }

  private static FeatureCounts row(long total, long floor, List<Long> features, List<Long> counts) {
    return new FeatureCounts(7, FeatureKind.PAIR, total, floor, features, counts);
  }
}
