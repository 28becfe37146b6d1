package org.relmine.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.relmine.cli.export.TrendMap;
import org.relmine.cli.export.TrendPage;
import org.relmine.core.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "trend-map",
    description = "Write technologies against effects, from 'tagger apply', to standard output.")
final class TrendMapCommand implements Callable<Integer> {
  private static final int MOST = 500;

  /** How the map is written. */
  enum Form {
    HTML,
    CSV
  }

  @Spec private CommandSpec spec;
  @Mixin private ResultArgument source;

  @Option(names = "--format", paramLabel = "FORMAT", description = "html (default) or csv.")
  private Form form = Form.HTML;

  @Option(names = "--rows", paramLabel = "N", description = "Most technologies (default: 25).")
  private int rows = 25;

  @Option(names = "--columns", paramLabel = "N", description = "Most effects (default: 15).")
  private int columns = 15;

  @Override
  public Integer call() throws IOException {
    if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > MOST) {
      throw new InputException("--rows or --columns is out of range", "give 1 to " + MOST);
    }
    TrendMap map = TrendMap.of(source.open(), rows, columns);
    if (form == Form.CSV) {
      map.writeCsv(spec.commandLine().getOut());
    } else {
      spec.commandLine().getOut().write(new TrendPage(map).html());
    }
    return ExitCode.OK;
  }
}
