package org.relmine.workflows.oozie;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.relmine.core.InputException;

/** Checks, before any job starts, that the cluster will be able to use a request's paths. */
public final class Access {
  private Access() {}

  public static void requireReadable(Configuration conf, List<FileStatus> files)
      throws IOException {
    for (FileStatus file : files) {
      onCluster(conf, file.getPath()).access(file.getPath(), FsAction.READ);
    }
  }

  /** The folder, or the nearest one above it that exists, must be writable. */
  public static void requireWritable(Configuration conf, Path folder) throws IOException {
    FileSystem fs = onCluster(conf, folder);
    Path existing = fs.makeQualified(folder);
    while (!fs.exists(existing)) {
      existing = existing.getParent();
    }
    fs.access(existing, FsAction.WRITE);
  }

  public static FileSystem onCluster(Configuration conf, Path path) throws IOException {
    FileSystem fs = path.getFileSystem(conf);
    if (fs.getScheme().equals("file")) {
      throw new InputException(
          path + " is on this machine, where the cluster's tasks cannot see it",
          "give a path on HDFS, and copy files there with 'hadoop fs -put'");
    }
    return fs;
  }
}
