package org.relmine.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.relmine.api.Explorer;
import org.relmine.cli.report.RelationReport;
import org.relmine.core.InputException;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "report",
    description =
        "Write a web page for browsing a result, which works offline, and print its path.")
final class ReportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ResultArgument source;

  @Option(
      names = "--output",
      paramLabel = "FOLDER",
      description =
          "A new or empty local folder, or an earlier report (default: DIR/report, or ./report for a result on HDFS).")
  private @Nullable Path output;

  @Option(
      names = "--facts",
      paramLabel = "N",
      description =
          "About how many facts it holds at most; the largest relations are cut first (default: 1000000).")
  private int facts = Explorer.MAX_TOP;

  @Override
  public Integer call() throws IOException {
    if (facts < 1 || facts > Explorer.MAX_TOP) {
      throw new InputException(
          "--facts cannot be " + facts, "give a number from 1 to " + Explorer.MAX_TOP);
    }
    Result result = source.open();
    boolean local = result.root().toUri().getScheme().equals("file");
    Path folder =
        output != null ? output : Path.of(local ? PathNames.of(result.root()) : "", "report");
    spec.commandLine()
        .getOut()
        .println(RelationReport.write(result, source.shownNight(), facts, folder));
    return ExitCode.OK;
  }
}
