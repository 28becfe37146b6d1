package org.relmine.workflows.tagger;

import java.io.IOException;
import java.util.List;
import org.relmine.avro.FeaturedDocument;
import org.relmine.core.InputException;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.TrainingSet;
import org.relmine.mappers.tagger.TaggerTables;
import org.relmine.mappers.tagger.TokenFeatureMapper;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** Hashes the features of each labelled word. */
final class FeaturesStage extends DeclaredStage {
  static final String NAME = "features";
  static final Table<FeaturedDocument> FEATURES = new Table<>(NAME, NAME, FeaturedDocument.class);

  FeaturesStage() {
    super(
        NAME,
        List.of(LabelledStage.NAME),
        List.of(FEATURES),
        List.of(TaggerSettings.FEATURES, TaggerSettings.MAX_TOKENS));
  }

  /** For a stage that has this one and the parse stage as inputs. */
  static TrainingSet training(StageContext context) throws IOException {
    Result inputs = context.inputs();
    TrainingSet training =
        TaggerTables.training(
            context.conf(), inputs.folder(FEATURES), inputs.folder(LabelledStage.SOURCES));
    if (training.examples().stream().allMatch(example -> example.labels().isEmpty())) {
      throw new InputException(
          "no labelled span is left to learn from", "give more documents, or fewer folds");
    }
    return training;
  }

  @Override
  public void run(StageContext context) throws IOException {
    long tokens = context.inputs().manifest(LabelledStage.NAME).count(TaggerCount.TOKENS);
    if (tokens > context.get(TaggerSettings.MAX_TOKENS)) {
      throw new InputException(
          Summaries.format(
              "the labelled text has %,d tokens, more than %s",
              tokens, TaggerSettings.MAX_TOKENS.key()),
          "give less, or raise that setting and allow each task 1 KB of memory a token");
    }
    context.add(TaggerCount.TOKENS, tokens);
    LabelledStage.passLanguage(context);
    context
        .job(NAME)
        .read(LabelledStage.DOCUMENTS)
        .map(TokenFeatureMapper.class)
        .write(FEATURES)
        .run();
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format("%,d tokens", manifest.count(TaggerCount.TOKENS));
  }
}
