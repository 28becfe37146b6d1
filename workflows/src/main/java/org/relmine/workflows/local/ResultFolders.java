package org.relmine.workflows.local;

import java.io.File;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.workflows.store.ResultStore;

/** Finds an output folder in order to read it. */
public final class ResultFolders {
  private ResultFolders() {}

  /** A path with no scheme is local if a local run wrote there, and on the cluster otherwise. */
  public static ResultStore locate(Path folder, Supplier<Configuration> cluster)
      throws IOException {
    Optional<ResultStore> local = local(folder);
    return local.isPresent() ? local.get() : new ResultStore(cluster.get(), folder);
  }

  /** Reads none of Hadoop's XML files and logs nobody in, which would take longer than a query. */
  public static Optional<ResultStore> local(Path folder) throws IOException {
    String scheme = folder.toUri().getScheme();
    if ((scheme != null && !scheme.equals("file"))
        || !new File(folder.toUri().getPath(), ResultStore.MARKER).exists()) {
      return Optional.empty();
    }
    Configuration conf = QuickLocalFileSystem.useIn(new Configuration(false));
    conf.setBoolean("fs.file.impl.disable.cache", true);
    return Optional.of(new ResultStore(conf, folder));
  }
}
