package org.relmine.mappers.io;

import org.apache.avro.specific.SpecificData;

/** Avro's data model with the generated classes' own encoders, which are off by default. */
public final class QuickData extends SpecificData {
  /** Avro's job formats call this constructor. */
  public QuickData(ClassLoader loader) {
    super(loader);
    setCustomCoders(true);
  }
}
