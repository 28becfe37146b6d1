package org.relmine.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.workflows.local.ResultFolders;
import org.relmine.workflows.store.Publications;
import org.relmine.workflows.store.Result;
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

  /** The night of the result that {@link #open} gives; nothing for a batch. */
  Optional<LocalDate> shownNight() throws IOException {
    return night != null
        ? Optional.of(night)
        : publications(folder).nights().descendingKeySet().stream().findFirst();
  }

  private Publications publications(Path of) throws IOException {
    return ResultFolders.locate(of, ((Main) spec.root().userObject())::conf).publications();
  }

  Result open() throws IOException {
    return open(folder);
  }

  /** Another folder's result for the same night. */
  Result open(Path other) throws IOException {
    Publications results = publications(other);
    return night == null ? results.latest() : results.of(night);
  }
}
