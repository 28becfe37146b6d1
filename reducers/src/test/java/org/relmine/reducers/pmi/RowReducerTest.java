package org.relmine.reducers.pmi;

import static org.junit.Assert.assertEquals;
import static org.relmine.reducers.AvroReduce.values;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.junit.Test;
import org.relmine.avro.PatternRow;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.vector.MatrixCount;
import org.relmine.reducers.AvroReduce;

public class RowReducerTest {
  @Test
  public void partsJoinInColumnOrderAndAnEmptyRowIsLeftOut() throws IOException {
    PatternRow empty = new PatternRow(1, List.of(), List.of(), List.of(), 9L, 0f);
    PatternRow low = new PatternRow(1, List.of(2), List.of(3f), List.of(3), 5L, 0f);
    PatternRow high = new PatternRow(1, List.of(7), List.of(4f), List.of(6), 0L, 0f);
    var run =
        new AvroReduce<>(new RowReducer(), PatternRow.class)
            .set(CountSettings.CONTEXT, false)
            .input(new LongWritable(1), values(high, empty, low))
            .input(new LongWritable(2), values(empty));
    assertEquals(
        List.of(new PatternRow(1, List.of(2, 7), List.of(3f, 4f), List.of(3, 6), 9L, 5f)),
        run.records(PatternRow.class));
    assertEquals(1, run.count(MatrixCount.ROWS));
    assertEquals(2, run.count(MatrixCount.NON_ZEROS));
  }
}
