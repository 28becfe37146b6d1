package org.relmine.workflows.tagger;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.file.DataFileWriter;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.relmine.avro.Clustering;
import org.relmine.avro.TagRule;
import org.relmine.avro.TaggerModel;
import org.relmine.avro.TrainTask;
import org.relmine.avro.Trial;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.TrainingSet;
import org.relmine.core.tag.cluster.Centres;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.table.RankMapper;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.reducers.tagger.RuleReducer;
import org.relmine.reducers.tagger.TaskPartitioner;
import org.relmine.reducers.tagger.TaskReducer;
import org.relmine.reducers.tagger.TrialReducer;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Chooses the number of clusters and the bias by validation, then trains the SVMs in reducers. */
final class TrainStage extends DeclaredStage {
  static final String NAME = "train";
  static final Table<TaggerModel> MODEL = new Table<>(NAME, "model", TaggerModel.class);
  static final Table<TagRule> RULES = new Table<>(NAME, "rules", TagRule.class);

  /** With fewer spans, validation is noise, and this bias stands. */
  private static final int LEAST_SPANS = 200;

  private static final double USUAL_BIAS = 0.3;

  /** Reading the examples is a small part of a task's work. */
  private static final int WORK_PER_TOKEN = 1000;

  TrainStage() {
    super(
        NAME,
        List.of(LabelledStage.NAME, FeaturesStage.NAME, RebalanceStage.NAME),
        List.of(MODEL, RULES),
        List.of(
            TaggerSettings.RULES,
            TaggerSettings.SHARING,
            TaggerSettings.COST,
            TaggerSettings.BIAS));
  }

  @Override
  public void run(StageContext context) throws IOException {
    LabelledStage.passLanguage(context);
    TrainingSet training = FeaturesStage.training(context);
    if (training.examples().stream().mapToInt(e -> e.labels().size()).sum() < LEAST_SPANS) {
      context.settle(TaggerSettings.BIAS, USUAL_BIAS);
    }
    List<Clustering> candidates = context.inputs().readAll(RebalanceStage.CLUSTERINGS);
    Trial chosen = choose(context, candidates);
    Clustering clustering =
        candidates.stream()
            .filter(c -> c.getCandidate() == chosen.getCandidate())
            .findAny()
            .orElseThrow();
    TaggerModel model = training.model(clustering, context.conf()::get);
    model.setBiases(chosen.getBiases());
    List<TrainTask> tasks = new ArrayList<>();
    List<Integer> parts = TrainingSet.parts(model);
    for (int part : parts) {
      for (String tag : Iterables.concat(model.getLayers())) {
        // A cluster's tags go to one reducer, which then prepares its words once.
        tasks.add(
            new TrainTask(
                parts.size() > 1 ? part : tasks.size(), clustering.getCandidate(), part, tag));
      }
    }
    job(context, NAME, tasks, RuleReducer.class).write(RULES).run();
    context.write(MODEL, List.of(model));
    context.add(TaggerCount.CLUSTERS, model.getCentres().size());
    context.add(TaggerCount.TAGS, Iterables.size(Iterables.concat(model.getLayers())));
  }

  private static Trial choose(StageContext context, List<Clustering> candidates)
      throws IOException {
    if (candidates.size() == 1
        && !TaggerSettings.BIAS.text(context.conf()::get).equals(Setting.AUTO)) {
      return new Trial(
          candidates.get(0).getCandidate(),
          context.get(TaggerSettings.BIAS).floatValue(),
          List.of(),
          0.0);
    }
    List<TrainTask> tasks = new ArrayList<>();
    candidates.forEach(
        c -> tasks.add(new TrainTask(tasks.size(), c.getCandidate(), Centres.NONE, "")));
    Path trials = context.temporary("trials");
    job(context, "validate", tasks, TrialReducer.class).write(Trial.class, trials).run();
    Trial best = TrainingSet.best(AvroFolders.readAll(context.conf(), trials, Trial.class));
    context.settle(TaggerSettings.BIAS, Double.valueOf(Float.toString(best.getBias())));
    context.add(TaggerCount.VALIDATED_F1, Math.round(1000 * best.getF1()));
    return best;
  }

  private static JobBuilder job(
      StageContext context,
      String name,
      List<TrainTask> tasks,
      Class<? extends TaskReducer<?>> reducer)
      throws IOException {
    Path folder = context.temporary(name + "-tasks");
    try (DataFileWriter<TrainTask> out =
        AvroFolders.create(context.conf(), new Path(folder, "tasks.avro"), TrainTask.class)) {
      for (TrainTask task : tasks) {
        out.append(task);
      }
    }
    long tokens = context.inputs().manifest(FeaturesStage.NAME).count(TaggerCount.TOKENS);
    JobBuilder job =
        context
            .job(name)
            .read(TrainTask.class, folder)
            .weighing(tokens * WORK_PER_TOKEN)
            .with(TaggerTables.FEATURES, FeaturesStage.FEATURES)
            .with(TaggerTables.SOURCES, LabelledStage.SOURCES)
            .with(TaggerTables.CLUSTERINGS, RebalanceStage.CLUSTERINGS)
            .map(RankMapper.class)
            .shuffle(TrainTask.class, NullWritable.class)
            .partition(TaskPartitioner.class)
            .reduce(reducer);
    // A solver reports nothing until it is done.
    job.with(MRJobConfig.TASK_TIMEOUT, 0);
    int distinct = tasks.get(tasks.size() - 1).getNumber() + 1;
    job.job().setNumReduceTasks(Math.min(distinct, job.job().getNumReduceTasks()));
    return job;
  }

  @Override
  public String summary(Manifest manifest) {
    long validated = manifest.count(TaggerCount.VALIDATED_F1);
    return Summaries.format(
            "%,d tags with cluster.count=%d and train.bias=%s",
            manifest.count(TaggerCount.TAGS),
            manifest.count(TaggerCount.CLUSTERS),
            manifest.setting(TaggerSettings.BIAS))
        + (validated == 0 ? "" : Summaries.format("; F1 %.3f in validation", validated / 1000.0));
  }
}
