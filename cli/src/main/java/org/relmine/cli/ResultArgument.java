package org.relmine.cli;

import java.io.IOException;
import java.time.LocalDate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.workflows.store.Publications;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The first argument of each command that reads a result. */
final class ResultArgument {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "DIR", description = "An output folder, here or on HDFS.")
  private Path folder;

  @Option(
      names = "--night",
      paramLabel = "DATE",
      description = "Which night of a nightly output (default: the latest).")
  private @Nullable LocalDate night;

  /** A path with no scheme is local if a local run wrote there, and on the cluster otherwise. */
  static ResultStore locate(Configuration conf, Path folder) throws IOException {
    FileSystem local = FileSystem.getLocal(conf);
    boolean isLocal =
        folder.toUri().getScheme() == null && local.exists(new Path(folder, ResultStore.MARKER));
    return new ResultStore(conf, isLocal ? local.makeQualified(folder) : folder);
  }

  Result open() throws IOException {
    return open(folder);
  }

  /** Another folder's result for the same night. */
  Result open(Path other) throws IOException {
    Main main = (Main) spec.root().userObject();
    Publications results = locate(main.conf(), other).publications();
    return night == null ? results.latest() : results.of(night);
  }
}
