package org.relmine.workflows.entities;

import static org.relmine.core.settings.EntitySettings.MAX;
import static org.relmine.core.settings.EntitySettings.MIN_COUNT;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.Entity;
import org.relmine.core.settings.CutOffs;
import org.relmine.core.settings.EntitySettings;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.entities.PhraseMapper;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.reducers.entities.EntityReducer;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.Ranking;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Keeps the frequent phrases as entities, numbered from the most frequent. */
public final class EntitiesStage extends DeclaredStage {
  public static final String NAME = "entities";
  public static final Table<Entity> ENTITIES = new Table<>(NAME, "entities", Entity.class);

  /** A job over the parsed sentences whose mapper can find their entities. */
  public static JobBuilder overSentences(StageContext context, String name) throws IOException {
    return context
        .job(name)
        .read(ParseStage.SENTENCES)
        .with(JoinedBigrams.FOLDER, PhrasesStage.JOINED)
        .with(EntityTable.FOLDER, ENTITIES);
  }

  public EntitiesStage() {
    super(NAME, List.of(ParseStage.NAME, PhrasesStage.NAME), List.of(ENTITIES), EntitySettings.ALL);
  }

  @Override
  public void run(StageContext context) throws IOException {
    context.settle(MIN_COUNT, CutOffs.entities(ParseStage.sentences(context)));
    Path counted = context.temporary("counted");
    context
        .job("count")
        .read(PhrasesStage.RUNS)
        .with(JoinedBigrams.FOLDER, PhrasesStage.JOINED)
        .map(PhraseMapper.class)
        .shuffleGroups()
        .reduce(EntityReducer.class)
        .write(Entity.class, counted)
        .run();
    Ranking.of(context, "rank", Entity.class, counted, MAX).write(ENTITIES).run();
    Ranking.requireSome(context, "entity", MIN_COUNT);
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.keptAndDropped(manifest, "entities", MIN_COUNT, MAX);
  }
}
