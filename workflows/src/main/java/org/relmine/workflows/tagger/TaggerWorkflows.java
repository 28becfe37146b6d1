package org.relmine.workflows.tagger;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.relmine.core.settings.ParseSettings;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.parse.ParseStage;

/** The stage graphs that train a tagger and apply it. */
public final class TaggerWorkflows {
  /** A tagger sees every sentence, unless the user says otherwise. */
  public static final ImmutableMap<String, String> UNFILTERED =
      ImmutableMap.of(
          ParseSettings.MIN_LENGTH.key(), "1",
          ParseSettings.MAX_LENGTH.key(), "10000",
          ParseSettings.MAX_SYMBOLS.key(), "1",
          ParseSettings.WEB_FILTER.key(), "false");

  private TaggerWorkflows() {}

  public static List<Stage> training(List<FileStatus> files) {
    return List.of(
        new LabelledStage(files),
        new FeaturesStage(),
        new ClusterStage(),
        new RebalanceStage(),
        new TrainStage());
  }

  public static List<Stage> applying(List<FileStatus> files) {
    return List.of(new ParseStage(files, false), new ApplyStage(), new TrendsStage());
  }
}
