package org.relmine.core.count;

import java.io.IOException;
import org.relmine.avro.RunBatch;

/** Cuts counted noun runs into records of a size that suits an Avro file. */
public final class RunBatches {
  private static final int RECORD_BYTES = 32 << 10;

  /** Takes a record, which it must not keep. */
  public interface Sink {
    void accept(RunBatch record) throws IOException, InterruptedException;
  }

  private RunBatches() {}

  public static void write(WordCounts runs, Sink sink) throws IOException, InterruptedException {
    Batch batch = new Batch();
    runs.forEach(
        (run, count) -> {
          if (batch.length() >= RECORD_BYTES) {
            sink.accept(new RunBatch(batch.bytes()));
            batch.clear();
          }
          batch.add(run, count);
        });
    if (batch.length() > 0) {
      sink.accept(new RunBatch(batch.bytes()));
    }
  }
}
