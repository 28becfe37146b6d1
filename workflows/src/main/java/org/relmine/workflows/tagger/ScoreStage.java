package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.TagCount;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.mappers.tagger.ScoreMapper;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Scores a tagger on labelled documents: a stored one, or the one that the graph has trained. */
final class ScoreStage extends DeclaredStage {
  static final String NAME = "score";
  static final Table<TagCount> COUNTS = new Table<>(NAME, "counts", TagCount.class);

  private final @Nullable TaggerFolder stored;

  ScoreStage(@Nullable TaggerFolder stored) {
    super(
        NAME,
        stored == null ? List.of(LabelledStage.NAME, TrainStage.NAME) : List.of(LabelledStage.NAME),
        List.of(COUNTS),
        List.of(
            TaggerSettings.THRESHOLD,
            TaggerSettings.EFFECT_GAP,
            TaggerSettings.MATCH,
            TaggerSettings.ALL_TAGS));
    this.stored = stored;
  }

  @Override
  public String externalInputs(Configuration conf) {
    return stored == null ? "" : stored.identity();
  }

  @Override
  public void run(StageContext context) throws IOException {
    (stored == null ? TaggerFolder.of(context.inputs()) : stored).giveTo(context.conf());
    context
        .job(NAME)
        .read(LabelledStage.DOCUMENTS)
        .with(TaggerTables.SOURCES, LabelledStage.SOURCES)
        .map(ScoreMapper.class)
        .write(COUNTS)
        .run();
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format("%,d found spans are not scored", manifest.count(TaggerCount.UNSCORED));
  }
}
