package org.relmine.reducers.entities;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.relmine.avro.Entity;
import org.relmine.core.count.WordCounts;
import org.relmine.core.settings.EntitySettings;
import org.relmine.reducers.phrases.GroupReducer;
import org.relmine.reducers.table.Frequency;

/** Keeps the phrases that are frequent enough to be entities. */
public final class EntityReducer extends GroupReducer<Entity> {
  private Frequency cutOff;

  @Override
  protected void setup(Context context) {
    cutOff = new Frequency(EntitySettings.MIN_COUNT, context);
  }

  @Override
  protected void write(int group, WordCounts phrases, Context context)
      throws IOException, InterruptedException {
    phrases.forEach(
        (phrase, count) -> {
          if (cutOff.keeps(count)) {
            context.write(new AvroKey<>(new Entity(count, phrase.text(), 0)), NullWritable.get());
          }
        });
  }
}
