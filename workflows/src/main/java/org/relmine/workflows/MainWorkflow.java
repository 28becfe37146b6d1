package org.relmine.workflows;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.workflows.compose.ComposeStage;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.relations.History;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.svd.SvdStage;
import org.relmine.workflows.words.WordsStage;

/** The stage graph from raw text to relations. */
public final class MainWorkflow {
  private MainWorkflow() {}

  /** The stages for these input files. Each stands after its inputs. */
  public static List<Stage> stages(List<FileStatus> files) {
    return stages(files, null);
  }

  /** The same for a night with a history, or for a batch without. */
  static List<Stage> stages(List<FileStatus> files, @Nullable History history) {
    return List.of(
        new ParseStage(files, history != null),
        new PhrasesStage(),
        new EntitiesStage(),
        new PairsStage(),
        new PatternsStage(),
        new CountStage(),
        new PmiStage(),
        new WordsStage(),
        new ComposeStage(),
        new SvdStage(),
        new JoinStage(),
        new RelationsStage(history));
  }

  /** Every setting that a run of these stages accepts. */
  public static List<Setting<?>> settings(List<Stage> stages) {
    List<Setting<?>> settings = new ArrayList<>();
    stages.forEach(stage -> settings.addAll(stage.settings()));
    settings.addAll(RunSettings.EXECUTION);

    return settings.stream().distinct().toList();
  }
}
