package org.relmine.workflows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.settings.NightlySettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.SvdSettings;
import org.relmine.workflows.extract.ExtractStage;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.relations.History;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.ResultStore;
import org.relmine.workflows.tagger.TaggerWorkflows;

/** The stage graphs that a request can name. Each starts with a stage called parse. */
public enum Workflow {
  RELATIONS("relations"),
  TAGGER_TRAIN("a tagger"),
  TAGGER_APPLY("tagged text"),
  EXTRACT("extracted facts");

  private final String yields;

  Workflow(String yields) {
    this.yields = yields;
  }

  /** The workflow that made a result. */
  public static Workflow of(Result result) {
    return Arrays.stream(values())
        .filter(workflow -> workflow.stages().stream().map(Stage::name).allMatch(result::has))
        .findFirst()
        .orElse(RELATIONS);
  }

  /** The name in job properties. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** What its output folder holds, in a user's words. */
  public String yields() {
    return yields;
  }

  /** The stages for what does not depend on the input: their names, settings and summaries. */
  public List<Stage> stages() {
    return stages(List.of(), null);
  }

  List<Stage> stages(List<FileStatus> files, @Nullable History history) {
    return switch (this) {
      case RELATIONS -> MainWorkflow.stages(files, history);
      case TAGGER_TRAIN -> TaggerWorkflows.training(files);
      case TAGGER_APPLY -> TaggerWorkflows.applying(files);
      case EXTRACT -> List.of(new ParseStage(files, false), new ExtractStage());
    };
  }

  /** Every setting that a request can give. */
  public List<Setting<?>> settings() {
    List<Setting<?>> declared = new ArrayList<>(MainWorkflow.settings(stages()));
    if (this == RELATIONS) {
      declared.addAll(NightlySettings.ALL);
    }
    return declared;
  }

  /** What differs here from a setting's own default. */
  Map<String, String> defaults(boolean onCluster) {
    return switch (this) {
      case RELATIONS -> onCluster ? Map.of(SvdSettings.ENGINE.key(), "mahout") : Map.of();
      case TAGGER_TRAIN, EXTRACT -> Map.of();
      case TAGGER_APPLY -> TaggerWorkflows.UNFILTERED;
    };
  }

  public void requireStage(String stage) {
    List<String> names = stages().stream().map(Stage::name).toList();
    if (!names.contains(stage)) {
      throw new InputException(
          "there is no stage '" + stage + "'", "use one of " + String.join(", ", names));
    }
  }

  /** Refuses another workflow's output folder, since publishing there would retire its result. */
  public void requireOwn(ResultStore store) throws IOException {
    Workflow earlier = store.publications().isEmpty() ? this : of(store.publications().latest());
    if (earlier != this) {
      throw new InputException(
          store.name() + " holds " + earlier.yields, "give another folder for " + yields);
    }
  }
}
