package org.relmine.workflows.store;

import org.apache.hadoop.fs.Path;

/** Paths and file system errors as a one-line message names them. */
public final class PathNames {
  private PathNames() {}

  public static String of(Path path) {
    return "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString();
  }

  /** HDFS puts the server's stack trace into its messages. */
  public static String reason(Exception e) {
    return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
  }
}
