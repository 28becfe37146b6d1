package org.relmine.mappers.parse;

import java.io.IOException;
import java.util.Locale;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.relmine.avro.InputBatch;
import org.relmine.avro.Tally;
import org.relmine.core.text.ParseCount;

/** Where the parse stage's tasks write: {@code PARTITION/TABLE/NAME}. */
public final class PartitionFiles {
  public static final String DOCUMENTS = "documents";
  public static final String REJECTED = "rejected";
  public static final String SENTENCES = "sentences";
  public static final String RUNS = "runs";
  public static final String TALLIES = "tallies";

  private PartitionFiles() {}

  /** What the files that a batch's task writes are called. */
  public static String name(InputBatch batch) {
    return String.format(Locale.ROOT, "%06d", batch.getNumber());
  }

  static Text route(String partition, String table, String name) {
    return new Text(partition + '/' + table + '/' + name);
  }

  /** Stores the counters of a task, all of whose input belongs to the partition. */
  static void writeTallies(
      TaskInputOutputContext<?, ?, Text, AvroValue<SpecificRecord>> task,
      String partition,
      String name)
      throws IOException, InterruptedException {
    for (ParseCount counter : ParseCount.values()) {
      long count = task.getCounter(counter).getValue();
      if (count > 0) {
        task.write(
            route(partition, TALLIES, name), new AvroValue<>(new Tally(counter.name(), count)));
      }
    }
  }
}
