package org.relmine.workflows.phrases;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.relmine.avro.Bigram;
import org.relmine.avro.RunBatch;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.core.settings.PhraseSettings;
import org.relmine.core.text.ParseCount;
import org.relmine.mappers.phrases.BigramHalfMapper;
import org.relmine.mappers.phrases.BigramMapper;
import org.relmine.mappers.phrases.JoinedBigramMapper;
import org.relmine.mappers.phrases.JoinedBigrams;
import org.relmine.mappers.phrases.RunMapper;
import org.relmine.reducers.phrases.BigramHalfReducer;
import org.relmine.reducers.phrases.BigramScoreReducer;
import org.relmine.reducers.phrases.RunReducer;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.Ranking;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Joins noun bigrams into phrases in four passes over the table of distinct noun runs. */
public final class PhrasesStage extends DeclaredStage {
  public static final String NAME = "phrases";
  public static final Table<RunBatch> RUNS = new Table<>(NAME, "runs", RunBatch.class);
  public static final Table<Bigram> CANDIDATES = new Table<>(NAME, "candidates", Bigram.class);
  public static final Table<Bigram> JOINED = new Table<>(NAME, "joined", Bigram.class);

  public PhrasesStage() {
    super(NAME, List.of(ParseStage.NAME), List.of(RUNS, CANDIDATES, JOINED), PhraseSettings.ALL);
  }

  @Override
  public int passes() {
    return PhraseSettings.PASSES;
  }

  @Override
  public void run(StageContext context) throws IOException {
    int pass = context.pass();
    JobBuilder count = context.job("count");
    if (pass == 1) {
      context
          .job("runs")
          .read(ParseStage.RUNS)
          .map(RunMapper.class)
          .shuffleGroups()
          .reduce(RunReducer.class)
          .write(RUNS)
          .run();
      count.read(RunBatch.class, context.output(RUNS));
    } else {
      count.read(RUNS).with(JoinedBigrams.FOLDER, JOINED);
    }
    Path halves = context.temporary("halves");
    count
        .map(BigramMapper.class)
        .shuffleGroups()
        .reduce(BigramHalfReducer.class)
        .write(Bigram.class, halves)
        .run();
    context
        .job("score")
        .read(Bigram.class, halves)
        .with(BigramScoreReducer.PASS, pass)
        .with(
            BigramScoreReducer.TOKENS,
            context.inputs().manifest(ParseStage.NAME).count(ParseCount.TOKENS))
        .map(BigramHalfMapper.class)
        .shuffle(Text.class, Bigram.class)
        .reduce(BigramScoreReducer.class)
        .write(CANDIDATES)
        .run();
    Ranking.of(context, "rank", Bigram.class, context.output(CANDIDATES), PhraseSettings.MAX)
        .map(JoinedBigramMapper.class)
        .write(JOINED)
        .run();
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
            "joined %,d of %,d scored bigrams in %,d distinct noun runs, at thresholds %s",
            manifest.count(RankReducer.Count.KEPT),
            manifest.count(PhraseCount.CANDIDATES),
            manifest.count(PhraseCount.DISTINCT_RUNS),
            PhraseSettings.THRESHOLDS.text(manifest.settings()::get))
        + Summaries.overCap(manifest, PhraseSettings.MAX);
  }
}
