package org.relmine.workflows.count;

import static org.relmine.core.settings.CountSettings.MAX;
import static org.relmine.core.settings.CountSettings.METHOD;
import static org.relmine.core.settings.CountSettings.MIN_COUNT;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.Cell;
import org.relmine.avro.Feature;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.SketchCount;
import org.relmine.mappers.count.CellMapper;
import org.relmine.mappers.count.FeatureMapper;
import org.relmine.mappers.count.MarginalMapper;
import org.relmine.mappers.count.SketchMapper;
import org.relmine.reducers.count.CellReducer;
import org.relmine.reducers.count.MarginalReducer;
import org.relmine.reducers.count.RowPartitioner;
import org.relmine.reducers.count.SketchCombiner;
import org.relmine.reducers.count.SketchReducer;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.Ranking;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Counts the features of each pattern, and each feature over all patterns. */
public final class CountStage extends DeclaredStage {
  public static final String NAME = "count";
  public static final Table<FeatureCounts> COUNTS =
      new Table<>(NAME, "counts", FeatureCounts.class);
  public static final Table<Feature> FEATURES = new Table<>(NAME, "features", Feature.class);

  public CountStage() {
    super(NAME, List.of(PatternsStage.NAME), List.of(COUNTS, FEATURES), CountSettings.ALL);
  }

  @Override
  public void run(StageContext context) throws IOException {
    Path marginals = context.temporary("marginals");
    overMentions(context, "marginals")
        .map(MarginalMapper.class)
        .shuffle(LongWritable.class, LongWritable.class)
        .reduce(MarginalReducer.class)
        .write(Feature.class, marginals)
        .run();
    Ranking.of(context, "rank", Feature.class, marginals, MAX).write(FEATURES).run();
    Ranking.requireSome(context, "entity pair", MIN_COUNT);
    if (context.get(METHOD) == CountSettings.Method.EXACT) {
      countExactly(context, overMentions(context, "exact"));
      return;
    }
    Path sketched = context.temporary("sketched");
    overMentions(context, "sketch")
        .map(SketchMapper.class)
        .shuffle(LongWritable.class, FeatureCounts.class)
        .combine(SketchCombiner.class)
        .reduce(SketchReducer.class)
        .route(sketched)
        .run();
    context.moveFiles(new Path(sketched, SketchReducer.COUNTED), context.output(COUNTS), "sketch-");
    if (context.get(METHOD) == CountSettings.Method.RECOUNT
        && context.count(SketchCount.OVERFLOWED_ROWS) > 0) {
      countExactly(
          context,
          overMentions(context, "recount")
              .with(CellMapper.NOMINEES, new Path(sketched, SketchReducer.NOMINATED))
              .with(CellMapper.NOMINEE_COUNT, context.count(SketchCount.NOMINEES)));
    }
  }

  private static JobBuilder overMentions(StageContext context, String name) throws IOException {
    return context
        .job(name)
        .read(PatternsStage.DISTINCT)
        .with(FeatureMapper.PATTERNS, PatternsStage.PATTERNS);
  }

  private static void countExactly(StageContext context, JobBuilder job) throws IOException {
    Path exact = context.temporary("exact");
    job.map(CellMapper.class)
        .shuffle(Cell.class, LongWritable.class)
        .partition(RowPartitioner.class)
        .reduce(CellReducer.class)
        .write(FeatureCounts.class, exact)
        .run();
    context.moveFiles(exact, context.output(COUNTS), "exact-");
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format("%,d counts of ", manifest.count(SketchCount.CELLS))
        + Summaries.keptAndDropped(manifest, "features", MIN_COUNT, MAX)
        + Summaries.format(
            "; %,d sketches overflowed", manifest.count(SketchCount.OVERFLOWED_ROWS));
  }
}
