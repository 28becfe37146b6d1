package org.relmine.workflows.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;
import org.relmine.workflows.store.PathNames;

/**
 * Input files that are parsed, stored and reused together: one large file, or the small files of
 * one folder.
 */
record Partition(List<FileStatus> files) {
  private static final long LARGE_FILE_BYTES = 4 << 20;
  private static final long BATCH_BYTES = 16 << 20;

  static List<Partition> of(List<FileStatus> files) {
    Map<Path, List<FileStatus>> groups = new LinkedHashMap<>();
    for (FileStatus file : files) {
      Path group = file.getLen() < LARGE_FILE_BYTES ? file.getPath().getParent() : file.getPath();
      groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(file);
    }
    return groups.values().stream().map(Partition::new).toList();
  }

  /** Changes when a file is added, removed or rewritten. */
  List<String> identity() {
    return files.stream()
        .map(file -> file.getPath() + " " + file.getLen() + " " + file.getModificationTime())
        .toList();
  }

  /** Files are listed when a workflow starts, and a rerun can read them days later. */
  void requireUnchanged(Configuration conf) throws IOException {
    for (FileStatus listed : files) {
      FileSystem fs = listed.getPath().getFileSystem(conf);
      if (!fs.exists(listed.getPath())
          || fs.getFileStatus(listed.getPath()).getModificationTime()
              != listed.getModificationTime()) {
        throw new InputException(
            PathNames.of(listed.getPath()) + " changed during the run",
            "run it again from the start");
      }
    }
  }

  long bytes() {
    return files.stream().mapToLong(FileStatus::getLen).sum();
  }

  /** The paths, in runs that are each worth a task. */
  List<List<String>> batches() {
    List<List<String>> batches = new ArrayList<>();
    long bytes = BATCH_BYTES;
    for (FileStatus file : files) {
      if (bytes >= BATCH_BYTES) {
        batches.add(new ArrayList<>());
        bytes = 0;
      }
      batches.get(batches.size() - 1).add(file.getPath().toString());
      bytes += file.getLen();
    }
    return batches;
  }
}
