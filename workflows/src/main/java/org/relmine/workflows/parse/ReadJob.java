package org.relmine.workflows.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.relmine.avro.InputBatch;
import org.relmine.core.input.Slice;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.parse.InputRecords;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.StageContext;

/** Sets up a job over a user's files, whose mapper opens each with {@link InputRecords}. */
public final class ReadJob {
  private static final long BATCH_BYTES = 16 << 20;

  /** Opening a file takes about as long as reading this much of it. */
  private static final long OPENING_BYTES = 2 << 10;

  private ReadJob() {}

  /** A job with one task for each {@link InputBatch}, which holds whole files. */
  public static JobBuilder over(StageContext context, String name, List<FileStatus> files)
      throws IOException {
    long bytes = files.stream().mapToLong(FileStatus::getLen).sum();
    return of(context, name, batches(context.conf(), "", files, Long.MAX_VALUE), bytes);
  }

  static JobBuilder of(
      StageContext context, String name, Collection<InputBatch> batches, long bytes)
      throws IOException {
    Path folder = context.temporary(name + "-batches");
    for (InputBatch batch : batches) {
      // A file of its own makes each batch one task.
      Path file = new Path(folder, batch.getPartition() + "-" + batch.getNumber() + ".avro");
      try (DataFileWriter<InputBatch> out =
          AvroFolders.create(context.conf(), file, InputBatch.class)) {
        out.append(batch);
      }
    }
    JobBuilder job = context.job(name).read(InputBatch.class, folder);
    FileInputFormat.setMaxInputSplitSize(job.job(), Long.MAX_VALUE);
    return job.weighing(bytes);
  }

  /** Runs of small files that are each worth a task, and slices of what can be split. */
  static List<InputBatch> batches(
      Configuration conf, String partition, List<FileStatus> files, long sliceBytes)
      throws IOException {
    List<InputBatch> batches = new ArrayList<>();
    long bytes = BATCH_BYTES;
    for (FileStatus file : files) {
      String path = file.getPath().toString();
      if (file.getLen() > sliceBytes && isSplittable(conf, file)) {
        for (long start = 0; start < file.getLen(); start += sliceBytes) {
          batches.add(
              new InputBatch(partition, batches.size(), List.of(path), start, start + sliceBytes));
        }
        bytes = BATCH_BYTES;
        continue;
      }
      if (bytes >= BATCH_BYTES) {
        batches.add(
            new InputBatch(partition, batches.size(), new ArrayList<>(), 0L, Slice.WHOLE.end()));
        bytes = 0;
      }
      batches.get(batches.size() - 1).getFiles().add(path);
      bytes += file.getLen() + OPENING_BYTES;
    }
    return batches;
  }

  private static boolean isSplittable(Configuration conf, FileStatus file) throws IOException {
    if (InputRecords.isCompressed(file.getPath())) {
      return false;
    }
    try (InputRecords records = new InputRecords(conf, file.getPath())) {
      return records.isSplittable();
    }
  }
}
