package org.relmine.reducers.entities;

import java.util.Optional;
import org.apache.hadoop.io.Text;
import org.relmine.avro.Entity;
import org.relmine.core.settings.EntitySettings;
import org.relmine.reducers.table.Frequency;
import org.relmine.reducers.table.SumReducer;

/** Keeps the phrases that are frequent enough to be entities. */
public final class EntityReducer extends SumReducer<Text, Entity> {
  private Frequency cutOff;

  @Override
  protected void setup(Context context) {
    cutOff = new Frequency(EntitySettings.MIN_COUNT, context);
  }

  @Override
  protected Optional<Entity> toRecord(Text phrase, long sum, Context context) {
    return cutOff.keeps(sum)
        ? Optional.of(new Entity(sum, phrase.toString(), 0))
        : Optional.empty();
  }
}
