package org.relmine.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.fs.Path;
import org.relmine.core.InputException;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "tagger",
    description = "Learn an entity tagger from labelled documents of mixed kinds, and use it.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      TaggerCommand.Train.class,
      TaggerEvaluateCommand.class,
      TaggerCommand.Apply.class,
      TrendMapCommand.class
    })
final class TaggerCommand {
  static final String LABELLED =
      "Files, folders, globs or zip files: inline tags, brat, CoNLL, KNP or JSON Lines.";

  /** Runs one of the tagger's workflows, here or through Oozie. */
  abstract static class Runner implements Callable<Integer> {
    @Spec CommandSpec spec;
    @Mixin SettingOptions settings;
    @Mixin JobOptions jobOptions;
    @Mixin OozieOptions oozie;

    @Option(names = "--submit", description = "Run it as an Oozie workflow, and print its id.")
    boolean submit;

    @Option(names = "--wait", description = "Follow the submitted workflow to its end.")
    boolean wait;

    abstract RunRequest request();

    @Override
    public Integer call() throws IOException, InterruptedException {
      if (wait && !submit) {
        throw new InputException("--wait is for an Oozie workflow", "give --submit too");
      }
      return submit
          ? new Submitter(spec, new RedoOptions(), jobOptions, oozie, wait).submit(request())
          : RunCommand.run(spec, request(), new RedoOptions());
    }
  }

  @Command(name = "train", description = "Train a tagger. A second run redoes only what changed.")
  static final class Train extends Runner {
    @Option(
        names = "--input",
        required = true,
        arity = "1..*",
        paramLabel = "PATH",
        description = LABELLED)
    private List<String> inputs;

    @Option(
        names = "--model",
        required = true,
        paramLabel = "DIR",
        description = "A new or empty folder, or that of an earlier tagger.")
    private Path model;

    @Override
    RunRequest request() {
      return settings.request(Workflow.TAGGER_TRAIN, inputs, model, RunRequest.DEFAULT_DONE_FLAG);
    }
  }

  @Command(name = "apply", description = "Tag a corpus, and count what its trend map shows.")
  static final class Apply extends Runner {
    @Option(names = "--model", required = true, paramLabel = "DIR", description = "The tagger.")
    private String model;

    @Option(
        names = "--input",
        required = true,
        arity = "1..*",
        paramLabel = "PATH",
        description = "Files, folders or globs, as for run.")
    private List<String> inputs;

    @Option(
        names = "--output",
        required = true,
        paramLabel = "DIR",
        description = "A new or empty folder, or the output of an earlier apply.")
    private Path output;

    @Override
    RunRequest request() {
      return settings
          .request(Workflow.TAGGER_APPLY, inputs, output, RunRequest.DEFAULT_DONE_FLAG)
          .with(Map.of(TaggerSettings.MODEL.key(), model));
    }
  }
}
