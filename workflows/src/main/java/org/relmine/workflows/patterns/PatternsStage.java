package org.relmine.workflows.patterns;

import static org.relmine.core.settings.PatternSettings.MAX;
import static org.relmine.core.settings.PatternSettings.MIN_COUNT;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.Pattern;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.InputException;
import org.relmine.core.pattern.PatternCount;
import org.relmine.core.settings.CutOffs;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.settings.PatternSettings;
import org.relmine.mappers.pairs.PairTable;
import org.relmine.mappers.patterns.MentionMapper;
import org.relmine.mappers.patterns.PhrasingMapper;
import org.relmine.mappers.patterns.SentenceMapper;
import org.relmine.reducers.patterns.PatternReducer;
import org.relmine.reducers.table.DistinctSentenceReducer;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.Ranking;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Finds the pattern between each two entities of a sentence, and keeps the frequent patterns. */
public final class PatternsStage extends DeclaredStage {
  public static final String NAME = "patterns";

  /** Every copy of every sentence with a mention, in text order. */
  public static final Table<SentenceMentions> MENTIONS =
      new Table<>(NAME, "mentions", SentenceMentions.class);

  /** One copy of each: what all counts are taken from. */
  public static final Table<SentenceMentions> DISTINCT =
      new Table<>(NAME, "distinct", SentenceMentions.class);

  public static final Table<Pattern> PATTERNS = new Table<>(NAME, "patterns", Pattern.class);

  public PatternsStage() {
    super(
        NAME,
        List.of(ParseStage.NAME, PhrasesStage.NAME, EntitiesStage.NAME, PairsStage.NAME),
        List.of(MENTIONS, DISTINCT, PATTERNS),
        PatternSettings.ALL);
  }

  @Override
  public void run(StageContext context) throws IOException {
    context.settle(MIN_COUNT, CutOffs.patterns(ParseStage.sentences(context)));
    context.settle(
        PatternSettings.ONE_VOTE, CutOffs.oneVotePerDocument(ParseStage.sentences(context)));
    context.settle(
        PatternSettings.MIN_CONFIDENCE, CutOffs.mentionConfidence(ParseStage.sentences(context)));
    EntitiesStage.overSentences(context, "mentions")
        .with(PairTable.FOLDER, PairsStage.PAIRS)
        .map(MentionMapper.class)
        .route(context.output(MENTIONS))
        .run();
    if (context.count(PatternCount.MENTIONS) == 0) {
      throw new InputException(
          "the corpus is too small: no sentence links two entities through a predicate",
          "give more text, or lower "
              + (context.get(PatternSettings.RARE_PAIRS)
                      ? PairSettings.NAMES
                      : PairSettings.MIN_COUNT)
                  .key());
    }
    context
        .job("distinct")
        .read(SentenceMentions.class, context.output(MENTIONS))
        .map(SentenceMapper.class)
        .shuffle(LongWritable.class, SentenceMentions.class)
        .reduce(DistinctSentenceReducer.class)
        .write(DISTINCT)
        .run();
    Path counted = context.temporary("counted");
    context
        .job("count")
        .read(SentenceMentions.class, context.output(DISTINCT))
        .map(PhrasingMapper.class)
        .shuffle(LongWritable.class, Pattern.class)
        .reduce(PatternReducer.class)
        .write(Pattern.class, counted)
        .run();
    Ranking.of(context, "rank", Pattern.class, counted, MAX).write(PATTERNS).run();
    Ranking.requireSome(context, "pattern", MIN_COUNT);
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format("%,d mentions; ", manifest.count(PatternCount.MENTIONS))
        + Summaries.keptAndDropped(manifest, "patterns", MIN_COUNT, MAX);
  }
}
