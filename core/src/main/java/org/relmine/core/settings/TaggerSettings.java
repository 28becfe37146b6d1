package org.relmine.core.settings;

import static org.relmine.core.settings.Setting.AUTO;

import java.util.List;
import java.util.Optional;
import org.relmine.core.parse.Language;
import org.relmine.core.tag.read.TagMap;

/** Settings of the stages that train, score and apply a tagger. */
public final class TaggerSettings {
  /** Whose tokens and tags stand for a file that brings its own. */
  public enum Analysis {
    GIVEN,
    OWN,
    BOTH
  }

  /** Which features a word has. */
  public enum FeatureSet {
    FULL,
    PAPER
  }

  /** What is clustered. */
  public enum Unit {
    DOCUMENT,
    CONTEXT
  }

  /** How a cluster is cut in two. */
  public enum Method {
    KMEANS,
    PLSI
  }

  /** What stands for a cluster. */
  public enum Middle {
    MEAN,
    MEDOID
  }

  /** The words of a span that are learnt, or compared. */
  public enum Extent {
    SPAN,
    LAST
  }

  public static final Setting<Language> LANGUAGE =
      Setting.of(
          ParseSettings.LANGUAGE.key(),
          "The labelled text's language. By default its script tells.",
          "en or ja",
          text ->
              ParseSettings.LANGUAGE.reader().apply(text).filter(known -> known != Language.OTHER),
          AUTO);
  public static final Setting<TagMap> TAGS =
      Setting.of(
          "parse.tags",
          "Renames and selects tags. Those not named are dropped, unless one item is a star.",
          "OLD=NEW or NAME items separated by commas",
          TagMap::parse,
          "*");
  public static final Setting<Analysis> ANALYSIS =
      Setting.choice(
              "parse.analysis",
              Analysis.BOTH,
              "For KNP: its own words and tags (given), the built-in parser's (own), or both to learn from and the given to score on.")
          .inPaper("given");
  public static final Setting<FeatureSet> FEATURES =
      Setting.choice("features.set", FeatureSet.FULL, "The paper's features, or those and more.")
          .inPaper("paper");
  public static final Setting<Integer> MAX_TOKENS =
      Setting.integer(
          "features.max-tokens",
          1,
          Integer.MAX_VALUE,
          "1500000",
          "Most tokens to learn from. A task needs about 1 KB for each.");
  public static final Setting<Unit> UNIT =
      Setting.choice("cluster.unit", Unit.DOCUMENT, "Cluster documents, or words in context.");
  public static final Setting<Integer> CLUSTERS =
      Setting.integer(
              "cluster.count", 1, 10_000, AUTO, "Clusters. Validation chooses among 1, 2, 3 and 6.")
          .inPaper("2");
  public static final Setting<Method> METHOD =
      Setting.choice("cluster.method", Method.KMEANS, "How a cluster is cut in two.");
  public static final Setting<Middle> CENTRE =
      Setting.choice("cluster.centre", Middle.MEAN, "What stands for a cluster.").inPaper("medoid");
  public static final Setting<Integer> FOLDS =
      Setting.integer(
          "cluster.folds", 1, 1000, "1", "Above 1, one in this many documents is left out.");
  public static final Setting<Integer> FOLD =
      Setting.integer("cluster.fold", 1, 1000, "1", "The first document that is left out.");
  public static final Setting<Boolean> REBALANCE =
      Setting.flag("rebalance.enabled", false, "Move members out of large, dense clusters.")
          .inPaper("true");
  public static final Setting<Double> AMOUNT_BIAS =
      Setting.number(
          "rebalance.amount-bias", 1, 1000, "1.2", "Large means this many times the mean size.");
  public static final Setting<Double> SIM_BIAS =
      Setting.number(
          "rebalance.sim-bias", 0, 1000, "1", "Dense means below this share of the mean spread.");
  public static final Setting<Extent> RULES =
      Setting.choice(
              "train.rules", Extent.SPAN, "Learn whole spans, or last words that are then chunked.")
          .inPaper("last");
  public static final Setting<Double> SHARING =
      Setting.number(
              "train.sharing",
              0,
              1,
              "0.3",
              "How much a word teaches the clusters other than its own. At 0 they stand apart.")
          .inPaper("0");
  public static final Setting<Double> COST =
      Setting.number(
              "train.cost",
              0.0001,
              1000,
              AUTO,
              "The SVM's C. With auto it is 12,000 over the number of tokens, and at most 0.05.")
          .inPaper("1");
  public static final Setting<Double> BIAS =
      Setting.number(
              "train.bias",
              -10,
              10,
              AUTO,
              "Higher finds more spans, less surely. Validation chooses it for each cluster.")
          .inPaper("0");
  public static final Setting<Optional<String>> MODEL =
      Setting.path("apply.model", "The tagger's folder, which --model sets.");
  public static final Setting<Double> THRESHOLD =
      Setting.number(
              "apply.threshold",
              0,
              1,
              AUTO,
              "A cluster's rules need more than this similarity. With auto, each cluster has its own.")
          .inPaper("0");
  public static final Setting<Integer> EFFECT_GAP =
      Setting.integer(
          "apply.effect-gap", 0, 100, "2", "Most words between an EFFECT's ATTRIBUTE and VALUE.");
  public static final Setting<Extent> MATCH =
      Setting.choice("score.match", Extent.SPAN, "What must be right: the span, or its last word.")
          .inPaper("last");
  public static final Setting<Boolean> ALL_TAGS =
      Setting.flag(
          "score.all-tags", false, "Count a found span as wrong if its source never uses its tag.");
  public static final Setting<String> ROWS =
      Setting.name("trends.rows", "technology", "The tag down the side of a trend map.");
  public static final Setting<String> COLUMNS =
      Setting.name("trends.columns", "effect", "The tag along its top.");
  public static final Setting<Integer> WINDOW =
      Setting.integer(
          "trends.window", 0, 1000, "5", "Most sentences from a technology to its effect.");
  public static final Setting<Optional<String>> SYNONYMS =
      Setting.path("trends.synonyms", "A text file with a group of synonyms on each line.");

  /** What a tagger remembers of its training. */
  public static final List<Setting<?>> KEPT =
      List.of(LANGUAGE, TAGS, ANALYSIS, FEATURES, UNIT, RULES, SHARING, BIAS);

  private TaggerSettings() {}
}
