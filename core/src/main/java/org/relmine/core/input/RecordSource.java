package org.relmine.core.input;

import java.io.IOException;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;

/** The reader of one file in one format. */
public interface RecordSource {
  /** The next {@link Document} or {@link RejectedRecord}, or null from the end on. */
  @Nullable SpecificRecord next() throws IOException;
}
