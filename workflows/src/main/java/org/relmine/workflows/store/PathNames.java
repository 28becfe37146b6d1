package org.relmine.workflows.store;

import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;

/** Paths and file system errors as a one-line message names them. */
public final class PathNames {
  private PathNames() {}

  /** A path as a user types it. Hadoop would take any colon before a slash for a scheme. */
  public static Path parse(String typed) {
    if (typed.isEmpty()) {
      throw new InputException("a path is empty", "name a file or folder");
    }
    return typed.matches("(?s)[a-zA-Z][a-zA-Z0-9+.-]*:/.*")
        ? new Path(typed)
        : new Path(null, null, typed);
  }

  public static String of(Path path) {
    return "file".equals(path.toUri().getScheme()) ? path.toUri().getPath() : path.toString();
  }

  /** HDFS puts the server's stack trace into its messages. */
  public static String reason(Throwable e) {
    return String.valueOf(e.getMessage()).lines().findFirst().orElse("");
  }
}
