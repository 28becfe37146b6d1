package org.relmine.workflows.pairs;

import static org.relmine.core.settings.PairSettings.MAX;
import static org.relmine.core.settings.PairSettings.MIN_COUNT;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.EntityPair;
import org.relmine.avro.SentenceEntities;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.core.settings.CutOffs;
import org.relmine.core.settings.PairSettings;
import org.relmine.mappers.pairs.PairMapper;
import org.relmine.mappers.pairs.SentenceEntitiesMapper;
import org.relmine.reducers.pairs.PairReducer;
import org.relmine.reducers.table.DistinctSentenceReducer;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.Ranking;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Counts the distinct sentences in which two entities meet, and keeps the frequent pairs. */
public final class PairsStage extends DeclaredStage {
  public static final String NAME = "pairs";
  public static final Table<EntityPair> PAIRS = new Table<>(NAME, "pairs", EntityPair.class);

  public PairsStage() {
    super(
        NAME,
        List.of(ParseStage.NAME, PhrasesStage.NAME, EntitiesStage.NAME),
        List.of(PAIRS),
        PairSettings.ALL);
  }

  @Override
  public void run(StageContext context) throws IOException {
    context.settle(MIN_COUNT, CutOffs.pairs(ParseStage.sentences(context)));
    Path distinct = context.temporary("distinct");
    Path counted = context.temporary("counted");
    EntitiesStage.overSentences(context, "distinct")
        .map(SentenceEntitiesMapper.class)
        .shuffle(LongWritable.class, SentenceEntities.class)
        .reduce(DistinctSentenceReducer.class)
        .write(SentenceEntities.class, distinct)
        .run();
    context
        .job("count")
        .read(SentenceEntities.class, distinct)
        .map(PairMapper.class)
        .shuffle(IntWritable.class, BytesWritable.class)
        .reduce(PairReducer.class)
        .write(EntityPair.class, counted)
        .run();
    Ranking.of(context, "rank", EntityPair.class, counted, MAX).write(PAIRS).run();
  }

  @Override
  public String summary(Manifest manifest) {
    long crowded = manifest.count(PhraseCount.CROWDED_SENTENCES);
    return Summaries.keptAndDropped(manifest, "pairs", MIN_COUNT, MAX)
        + Summaries.format(
            "; %,d repeated sentences not counted again",
            manifest.count(DistinctSentenceReducer.Count.REPEATED_SENTENCES))
        + (crowded == 0
            ? ""
            : Summaries.format(
                "; left out %,d sentences with over %d entities",
                crowded, EntityFinder.MOST_PHRASES));
  }
}
