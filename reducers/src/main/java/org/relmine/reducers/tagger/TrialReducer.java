package org.relmine.reducers.tagger;

import java.util.List;
import org.relmine.avro.Clustering;
import org.relmine.avro.TrainTask;
import org.relmine.avro.Trial;
import org.relmine.core.settings.Setting;
import org.relmine.core.tag.TrainingSet;

/** Validates one number of clusters. */
public final class TrialReducer extends TaskReducer<Trial> {
  @Override
  List<Trial> work(
      TrainTask task, TrainingSet examples, Clustering clustering, Setting.Source settings) {
    return List.of(examples.validate(clustering, settings));
  }
}
