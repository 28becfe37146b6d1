package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.relmine.avro.TaggedDocument;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.mappers.tagger.ApplyMapper;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Tags the parsed documents in a map-only job. */
public final class ApplyStage extends DeclaredStage {
  static final String NAME = "apply";
  public static final Table<TaggedDocument> TAGGED =
      new Table<>(NAME, "tagged", TaggedDocument.class);

  ApplyStage() {
    super(
        NAME,
        List.of(ParseStage.NAME),
        List.of(TAGGED),
        List.of(TaggerSettings.MODEL, TaggerSettings.THRESHOLD, TaggerSettings.EFFECT_GAP));
  }

  @Override
  public String externalInputs(Configuration conf) throws IOException {
    return TaggerFolder.open(conf, TaggerSettings.MODEL).identity();
  }

  @Override
  public void run(StageContext context) throws IOException {
    TaggerFolder.open(context.conf(), TaggerSettings.MODEL).giveTo(context.conf());
    context
        .job(NAME)
        .read(ParseStage.SENTENCES)
        .map(ApplyMapper.class)
        .route(context.output(TAGGED))
        .run();
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d spans in %,d documents, %,d of them near no cluster",
        manifest.count(TaggerCount.SPANS),
        manifest.count(TaggerCount.DOCUMENTS),
        manifest.count(TaggerCount.NEAR_NO_CLUSTER));
  }
}
