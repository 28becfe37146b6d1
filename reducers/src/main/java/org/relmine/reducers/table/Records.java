package org.relmine.reducers.table;

import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;

/** Hadoop reads each of a key's values into the same object, so a value that is kept is copied. */
public final class Records {
  private Records() {}

  public static <T extends SpecificRecord> T copy(T record) {
    return SpecificData.get().deepCopy(record.getSchema(), record);
  }
}
