package org.relmine.mappers.count;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Mention;
import org.relmine.avro.Pattern;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.vector.Features;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** Hands a subclass each feature of each mention of a kept pattern. */
public abstract class FeatureMapper<K, V>
    extends Mapper<AvroKey<SentenceMentions>, NullWritable, K, V> {
  public static final String PATTERNS = "relmine.table.patterns";

  private final Object2IntMap<String> patternIds = new Object2IntOpenHashMap<>();
  private boolean withContext;

  /** The row is one of {@link Features#row}. */
  protected abstract void count(long row, long feature, Context context)
      throws IOException, InterruptedException;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    withContext = CountSettings.CONTEXT.from(conf::get);
    AvroFolders.forEach(
        conf,
        SideTables.folder(conf, PATTERNS),
        Pattern.class,
        pattern -> patternIds.put(pattern.getPhrasing().getKey(), pattern.getId()));
  }

  @Override
  protected final void map(AvroKey<SentenceMentions> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    LongArrayList cells = new LongArrayList();
    for (Mention mention : key.datum().getMentions()) {
      int pattern = patternIds.getOrDefault(mention.getPhrasing().getKey(), -1);
      if (pattern >= 0) {
        Features.forEach(
            mention,
            withContext,
            (kind, feature) -> {
              cells.add(Features.row(pattern, kind));
              cells.add(feature);
            });
      }
    }
    for (int i = 0; i < cells.size(); i += 2) {
      count(cells.getLong(i), cells.getLong(i + 1), context);
    }
  }
}
