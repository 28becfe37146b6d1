package org.relmine.workflows.pmi;

import static org.relmine.core.settings.CountSettings.INVERSES;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.FeatureKind;
import org.relmine.avro.PatternRow;
import org.relmine.core.InputException;
import org.relmine.core.settings.CutOffs;
import org.relmine.core.settings.PmiSettings;
import org.relmine.core.vector.Inclusion;
import org.relmine.core.vector.MatrixCount;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.pmi.WeightMapper;
import org.relmine.reducers.pmi.RowReducer;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.SingleJobStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** Weighs the counts into the sparse matrix of patterns by features. */
public final class PmiStage extends DeclaredStage implements SingleJobStage {
  public static final String NAME = "pmi";
  public static final Table<PatternRow> ROWS = new Table<>(NAME, "rows", PatternRow.class);

  /** The directional scores among the wanted patterns of a result. */
  public static Inclusion inclusion(Result result, IntPredicate wanted) throws IOException {
    Inclusion inclusion = new Inclusion();
    result.forEach(
        ROWS,
        row -> {
          if (wanted.test(row.getPattern())) {
            inclusion.add(row);
          }
        });
    return inclusion;
  }

  public PmiStage() {
    super(NAME, List.of(CountStage.NAME), List.of(ROWS), PmiSettings.ALL);
  }

  @Override
  public JobBuilder job(StageContext context) throws IOException {
    Manifest count = settled(context);
    JobBuilder job = context.job("weigh").read(CountStage.COUNTS);
    for (FeatureKind kind : FeatureKind.values()) {
      job.with(WeightMapper.TOTAL + kind.name(), count.count(kind));
    }
    return job.with(WeightMapper.FEATURES, CountStage.FEATURES)
        .map(WeightMapper.class)
        .shuffle(LongWritable.class, PatternRow.class)
        .reduce(RowReducer.class)
        .write(ROWS);
  }

  @Override
  public List<Enum<?>> counters() {
    return List.of(MatrixCount.ROWS, MatrixCount.NON_ZEROS);
  }

  @Override
  public void check(StageContext context) throws IOException {
    Manifest count = settled(context);
    // Under Oozie no process holds the folder's lock during this job.
    AtomicLong stored = new AtomicLong();
    AvroFolders.forEach(
        context.conf(), context.output(ROWS), PatternRow.class, row -> stored.incrementAndGet());
    if (stored.get() != context.count(MatrixCount.ROWS)) {
      throw new IOException("Part of the matrix was removed while it was written");
    }
    if (context.count(MatrixCount.ROWS) == 0) {
      throw new InputException(
          "the corpus is too small: nothing tells its patterns apart", "give more varied text");
    }
    context.add(
        MatrixCount.COLUMNS,
        count.count(RankReducer.Count.KEPT) * (count.setting(INVERSES) ? 2 : 1));
  }

  /** Under Oozie, the job and its check are in two processes, and each needs the settings. */
  private static Manifest settled(StageContext context) {
    Manifest count = context.inputs().manifest(CountStage.NAME);
    context.settle(PmiSettings.SHRINKAGE, CutOffs.shrinkage(count.count(FeatureKind.X_ENTITY)));
    return count;
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "a matrix of %,d patterns by %,d columns with %,d positive weights, by %s at pmi.shrinkage=%.0f",
        manifest.count(MatrixCount.ROWS),
        manifest.count(MatrixCount.COLUMNS),
        manifest.count(MatrixCount.NON_ZEROS),
        PmiSettings.MEASURE.text(manifest.settings()::get),
        manifest.setting(PmiSettings.SHRINKAGE));
  }
}
