package org.relmine.workflows.parse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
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
 * Input files that are parsed, stored and reused together: one large file, or the small files of a
 * folder.
 */
record Partition(List<FileStatus> files) {
  private static final long LARGE_FILE_BYTES = 4 << 20;
  private static final int MAX_SMALL_PARTITIONS = 32;

  static boolean isLarge(FileStatus file) {
    return file.getLen() >= LARGE_FILE_BYTES;
  }

  /**
   * With {@code mergeFolders}, the deepest small folders join their parents until few are left,
   * since every later job has a task for each partition.
   */
  static List<Partition> of(List<FileStatus> files, boolean mergeFolders) {
    Map<Path, Partition> groups = new LinkedHashMap<>();
    for (FileStatus file : files) {
      add(groups, isLarge(file) ? file.getPath() : file.getPath().getParent(), List.of(file));
    }
    while (mergeFolders) {
      IntSummaryStatistics depths =
          groups.entrySet().stream()
              .filter(group -> group.getValue().isSmall())
              .mapToInt(group -> group.getKey().depth())
              .summaryStatistics();
      if (depths.getCount() <= MAX_SMALL_PARTITIONS || depths.getMax() == 0) {
        break;
      }
      Map<Path, Partition> merged = new LinkedHashMap<>();
      groups.forEach(
          (folder, group) -> {
            boolean rises = group.isSmall() && folder.depth() == depths.getMax();
            add(merged, rises ? folder.getParent() : folder, group.files());
          });
      groups = merged;
    }
    return List.copyOf(groups.values());
  }

  private static void add(Map<Path, Partition> groups, Path group, List<FileStatus> files) {
    groups.computeIfAbsent(group, unused -> new Partition(new ArrayList<>())).files().addAll(files);
  }

  private boolean isSmall() {
    return bytes() < LARGE_FILE_BYTES;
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
}
