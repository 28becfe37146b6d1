package org.relmine.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.input.InputSample;
import org.relmine.mappers.parse.InputRecords;

/** Works on a file's documents on all cores, and passes the results on in the file's order. */
final class ParallelDocuments {
  /** This much text is held at a time, or one document if that is longer. */
  private static final int BATCH_CHARS = 1 << 20;

  /** Is called by several threads at once. */
  interface Work<T> {
    T on(Document document) throws IOException;
  }

  interface Sink<T> {
    void accept(Document document, T result) throws IOException;
  }

  private ParallelDocuments() {}

  /** Returns whether every record was good. The listener hears what is wrong with the others. */
  static <T> boolean forEach(
      Configuration conf, Path file, Work<T> work, Sink<T> sink, Consumer<String> faults)
      throws IOException {
    boolean clean = true;
    List<Document> batch = new ArrayList<>();
    int chars = 0;
    try (InputRecords records = new InputRecords(conf, file)) {
      while (records.hasNext()) {
        SpecificRecord record = records.next();
        if (record instanceof RejectedRecord bad) {
          faults.accept(InputSample.describe(bad));
          clean = false;
        } else if (record instanceof Document document) {
          batch.add(document);
          chars += document.getText().length();
        }
        if (chars >= BATCH_CHARS || !records.hasNext()) {
          List<T> results =
              batch.parallelStream().map(document -> unchecked(work, document)).toList();
          for (int i = 0; i < batch.size(); i++) {
            sink.accept(batch.get(i), results.get(i));
          }
          batch.clear();
          chars = 0;
        }
      }
    }
    return clean;
  }

  private static <T> T unchecked(Work<T> work, Document document) {
    try {
      return work.on(document);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
