package org.relmine.cli;

import java.util.Iterator;
import java.util.stream.Stream;
import org.relmine.cli.export.Exports;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.Workflow;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description =
        "Write a script that makes Tab complete commands, options, tables and settings in bash and zsh.")
final class CompletionCommand implements Runnable {
  @Spec private CommandSpec spec;

  /** The start of each value of {@code --set}. */
  static final class SettingKeys implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Workflow.values())
          .flatMap(workflow -> workflow.settings().stream())
          .map(Setting::key)
          .distinct()
          .iterator();
    }
  }

  /** The tables of {@code export}. */
  static final class TableNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Exports.names().iterator();
    }
  }

  @Override
  public void run() {
    spec.commandLine().getOut().println(AutoComplete.bash(spec.root().name(), Main.declarations()));
  }
}
