package org.relmine.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.Path;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.MainWorkflow;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.InputFiles;
import org.relmine.workflows.store.Result;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "run",
    description = "Find the relations in a corpus, on this machine. A rerun redoes what changed.")
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private SettingOptions options;

  @Option(
      names = "--input",
      required = true,
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files, folders or globs: plain text or JSON Lines, also as .gz or .bz2.")
  private List<String> inputs;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or the output of an earlier run.")
  private Path output;

  @Override
  public Integer call() throws IOException {
    Settings settings = options.resolve(MainWorkflow.settings(MainWorkflow.stages(List.of())));
    LocalRunner runner = new LocalRunner(settings);
    List<Stage> stages = MainWorkflow.stages(InputFiles.list(runner.conf(), inputs));
    Result result;
    try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
      result = runner.run(stages, output, progress);
    }
    RunSummary.print(stages, result, output, spec.commandLine().getOut());
    return ExitCode.OK;
  }
}
