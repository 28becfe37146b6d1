package org.relmine.cli;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import picocli.CommandLine.Parameters;

/** The first argument of each command that reads a result. */
final class ResultArgument {
  @Parameters(index = "0", paramLabel = "DIR", description = "The output folder of a run.")
  private Path folder;

  Result open() throws IOException {
    return new ResultStore(LocalRunner.newConfiguration(), folder).latest();
  }
}
