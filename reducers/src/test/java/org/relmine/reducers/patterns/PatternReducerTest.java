package org.relmine.reducers.patterns;

import static org.junit.Assert.assertEquals;
import static org.relmine.reducers.AvroReduce.values;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.junit.Test;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.core.settings.PatternSettings;
import org.relmine.reducers.AvroReduce;
import org.relmine.reducers.table.Frequency;

public class PatternReducerTest {
  @Test
  public void aFrequentPatternTakesItsCommonestTensedWording() throws IOException {
    var run =
        new AvroReduce<>(new PatternReducer(), Pattern.class)
            .set(PatternSettings.MIN_COUNT, 16)
            .input(
                new LongWritable(1),
                values(
                    part(2, "X wrote Y", true),
                    part(3, "X writes Y", true),
                    part(9, "X has written Y", false),
                    part(2, "X wrote Y", true)))
            .input(new LongWritable(2), values(part(15, "X read Y", true)));
    assertEquals(List.of(part(16, "X wrote Y", true)), run.records(Pattern.class));
    assertEquals(1, run.count(Frequency.Count.TOO_RARE));
  }

  @Test
  public void aTieOfWordingsDoesNotDependOnTheirOrder() throws IOException {
    Pattern present = part(2, "X writes Y", true);
    Pattern past = part(2, "X wrote Y", true);
    var run =
        new AvroReduce<>(new PatternReducer(), Pattern.class)
            .set(PatternSettings.MIN_COUNT, 1)
            .input(new LongWritable(1), values(present, past))
            .input(new LongWritable(2), values(past, present));
    assertEquals(Collections.nCopies(2, part(4, "X writes Y", true)), run.records(Pattern.class));
  }

  private static Pattern part(long count, String wording, boolean tensed) {
    return new Pattern(count, new Phrasing("X write Y", wording, tensed, "", false, List.of()), 0);
  }
}
