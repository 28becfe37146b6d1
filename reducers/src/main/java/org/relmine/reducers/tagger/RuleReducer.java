package org.relmine.reducers.tagger;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Clustering;
import org.relmine.avro.TagRule;
import org.relmine.avro.TrainTask;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.RuleTrainer;
import org.relmine.core.tag.TrainingSet;

/** Trains the rules of one tag in one cluster, or in all if they share. */
public final class RuleReducer extends TaskReducer<TagRule> {
  private List<int[]> clusters = List.of();
  private @Nullable RuleTrainer trainer;

  @Override
  List<TagRule> work(
      TrainTask task, TrainingSet examples, Clustering clustering, Setting.Source settings) {
    if (clusters.isEmpty()) {
      clusters = examples.clustersByExample(clustering, TaggerSettings.UNIT.from(settings));
    }
    if (trainer == null || trainer.cluster() != task.getCluster()) {
      trainer = new RuleTrainer(examples.examples(), clusters, task.getCluster(), settings);
    }
    return trainer.train(task.getTag());
  }
}
