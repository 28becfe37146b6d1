package org.relmine.workflows.parse;

import java.io.IOException;
import java.util.List;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.InputBatch;
import org.relmine.avro.RejectedRecord;
import org.relmine.avro.Tally;
import org.relmine.core.text.ParseCount;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.parse.PartitionFiles;

/** A task numbers lines from the start of its slice. This numbers them from the file's. */
final class RejectedLines {
  private RejectedLines() {}

  /** Mends what the batches of one partition wrote to its folder. */
  static void renumber(Configuration conf, Path partition, List<InputBatch> batches)
      throws IOException {
    FileSystem fs = partition.getFileSystem(conf);
    long before = 0;
    for (int i = 1; i < batches.size(); i++) {
      InputBatch batch = batches.get(i);
      before = batch.getStart() == 0 ? 0 : before + lines(conf, partition, batches.get(i - 1));
      Path file = file(partition, PartitionFiles.REJECTED, batch);
      if (before > 0 && fs.exists(file)) {
        Path mended = new Path(file.getParent(), PartitionFiles.name(batch) + "-lines.avro");
        try (DataFileStream<RejectedRecord> in =
                AvroFolders.open(conf, file, RejectedRecord.class);
            DataFileWriter<RejectedRecord> out =
                AvroFolders.create(conf, mended, RejectedRecord.class)) {
          for (RejectedRecord bad : in) {
            bad.setLine(before + bad.getLine());
            out.append(bad);
          }
        }
        fs.delete(file, false);
      }
    }
  }

  private static long lines(Configuration conf, Path partition, InputBatch batch)
      throws IOException {
    Path file = file(partition, PartitionFiles.TALLIES, batch);
    long lines = 0;
    if (file.getFileSystem(conf).exists(file)) {
      try (DataFileStream<Tally> tallies = AvroFolders.open(conf, file, Tally.class)) {
        for (Tally tally : tallies) {
          lines += tally.getName().equals(ParseCount.LINES.name()) ? tally.getCount() : 0;
        }
      }
    }
    return lines;
  }

  private static Path file(Path partition, String table, InputBatch batch) {
    return new Path(new Path(partition, table), PartitionFiles.name(batch) + ".avro");
  }
}
