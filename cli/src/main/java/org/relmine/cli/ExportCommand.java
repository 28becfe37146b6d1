package org.relmine.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.relmine.cli.export.ExportFormat;
import org.relmine.cli.export.Exports;
import org.relmine.cli.export.GraphExport;
import org.relmine.cli.export.HiveTables;
import org.relmine.core.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Write a table of a result to standard output.")
final class ExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @ParentCommand private Main main;
  @Mixin private ResultArgument source;

  @Parameters(
      index = "1",
      paramLabel = "TABLE",
      completionCandidates = CompletionCommand.TableNames.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  private String table;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = {
        "tsv (default), csv or jsonl.",
        "For facts also ntriples, and for facts and entities neo4j.",
        "For words and vectors: word2vec (default) or fvecs."
      })
  private @Nullable ExportFormat format;

  @Override
  public Integer call() throws IOException {
    PrintWriter text = spec.commandLine().getOut();
    if (table.equalsIgnoreCase(HiveTables.NAME)) {
      if (format != null) {
        throw new InputException("hive is a script, not a table", "give no --format");
      }
      HiveTables.write(source.open(), text);
    } else if (format != null && format.holdsGraph()) {
      new GraphExport(source.open(), text).write(table, format);
    } else {
      Exports.write(source.open(), table, format, main.bytes());
    }
    return ExitCode.OK;
  }
}
