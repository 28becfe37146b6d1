package org.relmine.workflows.parse;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.junit.Test;
import org.relmine.avro.InputBatch;

public class PartitionTest {
  @Test
  public void manySmallFoldersBecomeFewTasksUnlessTheyAreDays() throws IOException {
    List<FileStatus> files = new ArrayList<>(List.of(file("/in/large.gz", 5 << 20)));
    for (int i = 0; i < 20_000; i++) {
      files.add(file("/in/" + i / 10_000 + "/" + i / 10 + "/" + i + ".txt", 500));
    }
    List<Partition> merged = Partition.of(files, true);
    assertEquals(List.of(1, 10_000, 10_000), merged.stream().map(p -> p.files().size()).toList());
    List<InputBatch> batches =
        ReadJob.batches(new Configuration(), "p", merged.get(1).files(), 1 << 20);
    assertEquals(2, batches.size());
    assertEquals(10_000, batches.stream().mapToInt(batch -> batch.getFiles().size()).sum());
    assertEquals(2001, Partition.of(files, false).size());
  }

  private static FileStatus file(String path, long bytes) {
    return new FileStatus(bytes, false, 1, 1, 0, new Path(path));
  }
}
