package org.relmine.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.relmine.cli.export.ExportFormat;
import org.relmine.cli.export.Exports;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "export", description = "Write a table of a result to standard output.")
final class ExportCommand implements Callable<Integer> {
  @ParentCommand private Main main;
  @Mixin private ResultArgument source;

  @Parameters(
      index = "1",
      paramLabel = "TABLE",
      description =
          "facts, relations, mentions, similar, patterns, pairs, entities, phrases, changes, rejected"
              + ", spans, weights, words or vectors.")
  private String table;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "tsv (default), csv or jsonl. For words and vectors: word2vec (default) or fvecs.")
  private @Nullable ExportFormat format;

  @Override
  public Integer call() throws IOException {
    Exports.write(source.open(), table, format, main.bytes());
    return ExitCode.OK;
  }
}
