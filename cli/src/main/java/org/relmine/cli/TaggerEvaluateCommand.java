package org.relmine.cli;

import static org.relmine.workflows.graph.Summaries.format;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.TagCount;
import org.relmine.core.InputException;
import org.relmine.core.input.InputSample;
import org.relmine.core.tag.Scores;
import org.relmine.workflows.local.ResultFolders;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.tagger.Evaluation;
import org.relmine.workflows.tagger.TaggerFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "evaluate",
    description = "Score a tagger on labelled documents, or cross-validate.")
final class TaggerEvaluateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private SettingOptions settings;

  @Option(
      names = "--input",
      required = true,
      arity = "1..*",
      paramLabel = "PATH",
      description = TaggerCommand.LABELLED)
  private List<String> inputs;

  @Option(names = "--model", paramLabel = "DIR", description = "The tagger to score.")
  private @Nullable Path model;

  @Option(
      names = "--folds",
      paramLabel = "K",
      description = "Without --model: train K times, and score each document once (default: 10).")
  private @Nullable Integer folds;

  @Override
  public Integer call() throws IOException {
    if (folds != null && (model != null || folds < 2)) {
      throw new InputException(
          "--folds trains taggers of its own", "give 2 or more, and no --model");
    }
    Configuration conf = ((Main) spec.root().userObject()).conf();
    java.nio.file.Path folder = Files.createTempDirectory("relmine-evaluate-");
    try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
      Evaluation evaluation =
          new Evaluation(
              inputs, new Path(folder.toUri()), settings.preset(), progress.withoutStages());
      Evaluation.Outcome outcome =
          model == null
              ? evaluation.crossValidated(folds == null ? 10 : folds, settings.values())
              : evaluation.of(
                  TaggerFolder.open(ResultFolders.locate(model, () -> conf)), settings.values());
      print(outcome, spec.commandLine().getOut());
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return ExitCode.OK;
  }

  private void print(Evaluation.Outcome outcome, PrintWriter out) throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    outcome.result().forEach(ParseStage.REJECTED, bad -> err.println(InputSample.describe(bad)));
    err.println(outcome.reading());
    if (outcome.unscored() > 0) {
      err.println(
          format(
              "%,d found spans are not scored: their source never uses their tag",
              outcome.unscored()));
    }
    table("tag", outcome.counts(), TagCount::getTag, out);
    table("kind", outcome.counts(), TagCount::getSource, out);
    Scores all = Scores.of(outcome.counts());
    out.println(
        format("precision %.4f recall %.4f f1 %.4f", all.precision(), all.recall(), all.f1()));
  }

  private static void table(
      String heading, List<TagCount> counts, Function<TagCount, String> group, PrintWriter out) {
    Map<String, Scores> groups = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    counts.forEach(
        count -> groups.computeIfAbsent(group.apply(count), unused -> new Scores()).add(count));
    out.println("labelled    found      P      R      F  " + heading);
    groups.forEach(
        (name, s) ->
            out.println(
                format(
                    "%8d %8d  %.3f  %.3f  %.3f  %s",
                    s.labelled(), s.found(), s.precision(), s.recall(), s.f1(), name)));
    out.println();
  }
}
