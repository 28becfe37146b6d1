package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.TagCount;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.Settings;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.workflows.MainWorkflow;
import org.relmine.workflows.graph.Plan;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageRunner;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.InputFiles;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;

/**
 * Scores taggers on labelled files, on this machine. Its stages stay in a working folder, so that
 * later calls repeat only what their settings change.
 */
public final class Evaluation {
  /**
   * What was counted.
   *
   * @param unscored found spans whose source never uses their tag
   * @param result the last run's stages
   */
  public record Outcome(List<TagCount> counts, long unscored, Result result) {
    /** One line on what was read. */
    public String reading() {
      return new LabelledStage(List.of()).summary(result.manifest(LabelledStage.NAME));
    }
  }

  private final List<String> inputs;
  private final Path folder;
  private final Settings.Preset preset;
  private final Progress progress;

  public Evaluation(List<String> inputs, Path folder, Settings.Preset preset, Progress progress) {
    this.inputs = inputs;
    this.folder = folder;
    this.preset = preset;
    this.progress = progress;
  }

  /** Every setting that an evaluation accepts. */
  public static List<Setting<?>> settings() {
    return MainWorkflow.settings(trainingAndScoring(List.of()));
  }

  /** The text is read with the tagger's own language and tags, unless others are given. */
  public Outcome of(TaggerFolder tagger, Map<String, String> given) throws IOException {
    Map<String, String> values = new LinkedHashMap<>();
    for (Setting<?> setting :
        List.of(TaggerSettings.LANGUAGE, TaggerSettings.TAGS, TaggerSettings.ANALYSIS)) {
      values.put(setting.key(), setting.text(tagger.model().getSettings()::get));
    }
    values.replace(TaggerSettings.ANALYSIS.key(), "both", "given");
    values.putAll(given);
    return run(files -> List.of(new LabelledStage(files), new ScoreStage(tagger)), values);
  }

  /** Scores each document once, with a tagger that was trained on the other folds. */
  public Outcome crossValidated(int folds, Map<String, String> given) throws IOException {
    Outcome all = fold(1, folds, given);
    for (int fold = 2; fold <= folds; fold++) {
      Outcome one = fold(fold, folds, given);
      all.counts().addAll(one.counts());
      all = new Outcome(all.counts(), all.unscored() + one.unscored(), one.result());
    }
    return all;
  }

  private Outcome fold(int fold, int folds, Map<String, String> given) throws IOException {
    Map<String, String> values = new LinkedHashMap<>(given);
    values.put(TaggerSettings.FOLDS.key(), Integer.toString(folds));
    values.put(TaggerSettings.FOLD.key(), Integer.toString(fold));
    return run(Evaluation::trainingAndScoring, values);
  }

  private static List<Stage> trainingAndScoring(List<FileStatus> files) {
    List<Stage> stages = new ArrayList<>(TaggerWorkflows.training(files));
    stages.add(new ScoreStage(null));
    return stages;
  }

  /** Publishes nothing, since that would remove the other folds' stages. */
  private Outcome run(Function<List<FileStatus>, List<Stage>> graph, Map<String, String> values)
      throws IOException {
    LocalRunner runner = new LocalRunner(new Settings(settings(), preset, values));
    Configuration conf = runner.conf();
    List<Stage> stages = graph.apply(InputFiles.list(conf, inputs));
    ResultStore store = new ResultStore(conf, folder);
    Result result =
        runner.within(
            store,
            () ->
                store.result(
                    new StageRunner(new Plan(stages, conf, store), conf, store, progress)
                        .runAll()));
    long unscored = result.manifest(ScoreStage.NAME).count(TaggerCount.UNSCORED);
    return new Outcome(result.readAll(ScoreStage.COUNTS), unscored, result);
  }
}
