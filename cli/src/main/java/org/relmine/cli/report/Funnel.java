package org.relmine.cli.report;

import static org.relmine.workflows.graph.Summaries.format;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.join.JoinCount;
import org.relmine.core.phrase.PhraseCount;
import org.relmine.core.text.ParseCount;
import org.relmine.core.vector.MatrixCount;
import org.relmine.reducers.table.Frequency;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;

/** What each stage kept and dropped, and how long it took. */
final class Funnel {
  /** A bar, as the page's template reads it. Its share is in percent. */
  record Bar(String stage, String label, String figure, String detail, String share) {}

  private final Result result;
  private final List<Bar> bars = new ArrayList<>();

  private Funnel(Result result) {
    this.result = result;
  }

  static List<Bar> rows(Result result) {
    Funnel funnel = new Funnel(result);
    Manifest parse = result.manifest(ParseStage.NAME);
    funnel.add(
        parse,
        "documents",
        ParseCount.DOCUMENTS,
        parse.count(ParseCount.BAD_RECORDS),
        "could not be read");
    funnel.add(
        parse,
        "sentences",
        ParseCount.SENTENCES,
        Stream.of(
                ParseCount.TOO_SHORT,
                ParseCount.TOO_LONG,
                ParseCount.OTHER_SCRIPT,
                ParseCount.OTHER_LANGUAGE,
                ParseCount.TOO_MANY_SYMBOLS,
                ParseCount.BOILERPLATE,
                ParseCount.SPAM)
            .mapToLong(parse::count)
            .sum(),
        "filtered out");
    Manifest phrases = result.manifest(PhrasesStage.NAME);
    funnel.add(
        phrases,
        "noun bigrams joined",
        RankReducer.Count.KEPT,
        phrases.count(PhraseCount.CANDIDATES) - phrases.count(RankReducer.Count.KEPT),
        "scored too low");
    funnel.addRanked(EntitiesStage.NAME, "entities");
    funnel.addRanked(PairsStage.NAME, "entity pairs");
    funnel.addRanked(PatternsStage.NAME, "patterns");
    funnel.addRanked(CountStage.NAME, "features");
    long patterns = result.manifest(PatternsStage.NAME).count(RankReducer.Count.KEPT);
    Manifest pmi = result.manifest(PmiStage.NAME);
    funnel.add(
        pmi,
        "patterns with weights",
        MatrixCount.ROWS,
        patterns - pmi.count(MatrixCount.ROWS),
        "without");
    Manifest join = result.manifest(JoinStage.NEIGHBOURS.stage());
    funnel.add(
        join,
        "patterns with neighbours",
        JoinCount.PATTERNS_WITH_NEIGHBOURS,
        patterns - join.count(JoinCount.PATTERNS_WITH_NEIGHBOURS),
        "without");
    Manifest relations = result.manifest(RelationsStage.NAME);
    funnel.add(
        relations,
        "facts",
        RelationCount.FACTS,
        relations.count(RelationCount.DOUBTFUL_FACTS),
        "too doubtful");
    return funnel.bars;
  }

  private void addRanked(String stage, String items) {
    Manifest manifest = result.manifest(stage);
    add(
        manifest,
        items,
        RankReducer.Count.KEPT,
        manifest.count(Frequency.Count.TOO_RARE) + manifest.count(RankReducer.Count.OVER_CAP),
        "too rare");
  }

  private void add(Manifest stage, String items, Enum<?> counter, long dropped, String why) {
    long kept = stage.count(counter);
    bars.add(
        new Bar(
            stage.stage(),
            items,
            format("%,d", kept),
            dropped == 0 ? "none dropped" : format("%,d %s", dropped, why),
            percent(kept, kept + dropped)));
  }

  static List<Bar> stages(Result result) {
    long longest = result.stages().stream().mapToLong(Manifest::millis).max().orElseThrow();
    return Workflow.RELATIONS.stages().stream()
        .filter(stage -> result.has(stage.name()))
        .map(
            stage -> {
              Manifest manifest = result.manifest(stage.name());
              return new Bar(
                  stage.name(),
                  "",
                  format("%,.1f s", manifest.millis() / 1000.0),
                  stage.summary(manifest),
                  percent(manifest.millis(), longest));
            })
        .toList();
  }

  private static String percent(long part, long whole) {
    return format("%.1f", 100.0 * part / Math.max(1, whole));
  }
}
