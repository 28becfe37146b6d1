package org.relmine.reducers.patterns;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.core.pattern.Phrasings;
import org.relmine.core.settings.PatternSettings;
import org.relmine.reducers.table.Frequency;

/** Keeps the frequent patterns, each under its typical phrasing. */
public final class PatternReducer
    extends Reducer<LongWritable, AvroValue<Pattern>, AvroKey<Pattern>, NullWritable> {
  private Frequency cutOff;

  @Override
  protected void setup(Context context) {
    cutOff = new Frequency(PatternSettings.MIN_COUNT, context);
  }

  @Override
  protected void reduce(LongWritable digest, Iterable<AvroValue<Pattern>> parts, Context context)
      throws IOException, InterruptedException {
    Map<Phrasing, Long> counts = new HashMap<>();
    long total = 0;
    for (AvroValue<Pattern> part : parts) {
      counts.merge(Phrasings.copy(part.datum().getPhrasing()), part.datum().getCount(), Long::sum);
      total += part.datum().getCount();
    }
    if (cutOff.keeps(total)) {
      context.write(
          new AvroKey<>(new Pattern(total, Phrasings.typical(counts), 0)), NullWritable.get());
    }
  }
}
