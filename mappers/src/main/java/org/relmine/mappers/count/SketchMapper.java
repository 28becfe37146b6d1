package org.relmine.mappers.count;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.IOException;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.Sketches;
import org.relmine.core.sketch.SpaceSaving;

/** Summarises each row's features, and emits the summaries whenever they fill its table. */
public final class SketchMapper extends FeatureMapper<LongWritable, AvroValue<FeatureCounts>> {
  private static final int MAX_ENTRIES = 1 << 20;

  private final Long2ObjectMap<SpaceSaving> sketches = new Long2ObjectOpenHashMap<>();
  private int counters;
  private int entries;

  @Override
  protected void setup(Context context) throws IOException {
    super.setup(context);
    counters = CountSettings.COUNTERS.from(context.getConfiguration()::get);
  }

  @Override
  protected void count(long row, long feature, Context context)
      throws IOException, InterruptedException {
    SpaceSaving sketch = sketches.computeIfAbsent(row, unused -> new SpaceSaving(counters));
    entries -= sketch.size();
    sketch.add(feature, 1);
    entries += sketch.size();
    if (entries >= MAX_ENTRIES) {
      cleanup(context);
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    for (Long2ObjectMap.Entry<SpaceSaving> entry : sketches.long2ObjectEntrySet()) {
      long row = entry.getLongKey();
      context.write(
          new LongWritable(row), new AvroValue<>(Sketches.toRecord(row, entry.getValue())));
    }
    sketches.clear();
    entries = 0;
  }
}
