package org.relmine.reducers.entities;

import org.apache.hadoop.io.Text;
import org.relmine.avro.Entity;
import org.relmine.core.settings.EntitySettings;
import org.relmine.reducers.table.FrequentReducer;

/** Keeps the phrases that are frequent enough to be entities. */
public final class EntityReducer extends FrequentReducer<Text, Entity> {
  public EntityReducer() {
    super(EntitySettings.MIN_COUNT);
  }

  @Override
  protected Entity kept(Text phrase, long sum) {
    return new Entity(sum, phrase.toString(), 0);
  }
}
