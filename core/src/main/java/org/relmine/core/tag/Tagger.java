package org.relmine.core.tag;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.TagRule;
import org.relmine.avro.TaggedSpan;
import org.relmine.avro.TaggerModel;
import org.relmine.core.InputException;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.Extent;
import org.relmine.core.settings.TaggerSettings.FeatureSet;
import org.relmine.core.settings.TaggerSettings.Unit;
import org.relmine.core.tag.cluster.Centres;

/** A trained tagger, which threads share. */
public final class Tagger {
  private static final Comparator<TaggedSpan> TEXT_ORDER =
      Comparator.comparingInt(TaggedSpan::getSentence)
          .thenComparingInt(TaggedSpan::getStart)
          .thenComparingInt(span -> -span.getEnd());

  /** The score of a rule that was never learnt. */
  private static final float NEVER = -1e6f;

  /** A word with a higher score for being inside a span may be in one. */
  private static final float LIKELY = -0.6f;

  /**
   * What the rules say of a document.
   *
   * @param words for each sentence and token, a score for each tag and place
   * @param cluster the document's, or {@link Centres#NONE}
   * @param nearNoCluster whether the document was too far from every centre
   */
  public record Scored(
      List<Sentence> sentences, List<float[][]> words, int cluster, boolean nearNoCluster) {}

  private final TaggerModel model;
  private final List<String> tags;
  private final List<Decoder> layers = new ArrayList<>();
  private final Centres centres;
  private final RuleTable shared;
  private final List<RuleTable> own = new ArrayList<>();
  private final IntSet quiet;
  private final float[] unscored;
  private final FeatureSet featureSet;
  private final Unit unit;
  private final Extent extent;
  private final OptionalDouble threshold;
  private final int effectGap;
  private final boolean pairsEffects;

  /** The clusters' own weights add up to a multiple of the shared, so this gives their mean. */
  private final float sharedAlone;

  /** The settings are those of applying; the model has its own. */
  public Tagger(TaggerModel model, List<TagRule> rules, Setting.Source settings) {
    this.model = model;
    tags = model.getLayers().stream().flatMap(List::stream).toList();
    model
        .getLayers()
        .forEach(l -> layers.add(new Decoder(l, tags.indexOf(l.get(0)) * Place.COUNT)));
    centres = new Centres(model.getCentres());
    Map<Integer, List<TagRule>> byCluster =
        rules.stream().collect(Collectors.groupingBy(TagRule::getCluster));
    shared = new RuleTable(tags, byCluster.getOrDefault(Centres.NONE, List.of()));
    for (int cluster = 0; cluster < centres.size(); cluster++) {
      own.add(new RuleTable(tags, byCluster.getOrDefault(cluster, List.of())));
    }
    quiet = new IntOpenHashSet(model.getQuiet());
    unscored = new float[tags.size() * Place.COUNT];
    Arrays.fill(unscored, NEVER);
    featureSet = TaggerSettings.FEATURES.from(training());
    unit = TaggerSettings.UNIT.from(training());
    extent = TaggerSettings.RULES.from(training());
    double sharing = TaggerSettings.SHARING.from(training());
    sharedAlone =
        centres.size() == 1 || sharing == 0
            ? 1
            : (float) (1 + (1 - sharing) / sharing / centres.size());
    threshold =
        TaggerSettings.THRESHOLD.text(settings).equals(Setting.AUTO)
            ? OptionalDouble.empty()
            : OptionalDouble.of(TaggerSettings.THRESHOLD.from(settings));
    effectGap = TaggerSettings.EFFECT_GAP.from(settings);
    pairsEffects = tags.stream().noneMatch(Effects.EFFECT::equalsIgnoreCase);
  }

  /** Refuses a model whose features this build cannot work out. */
  public static TaggerModel checked(TaggerModel model) {
    String parser = TaggerSettings.LANGUAGE.from(model.getSettings()::get).modelDigest();
    if (model.getVersion() != TokenFeatures.VERSION || !model.getParser().equals(parser)) {
      throw new InputException(
          "the tagger was trained by a relmine with other features or another parser",
          "train it again");
    }
    return model;
  }

  /** The settings that it was trained with. */
  public Setting.Source training() {
    return model.getSettings()::get;
  }

  /** A parse is given if it came with labels. */
  public Scored score(List<Sentence> sentences, TokenFeatures features, boolean given) {
    return score(sentences, sentence -> features.of(sentence, given));
  }

  Scored score(Example example) {
    Iterator<int[]> stored = Arrays.asList(example.features()).iterator();
    return score(
        example.sentences(),
        sentence -> Stream.generate(stored::next).limit(sentence.size()).toList()::get);
  }

  private Scored score(List<Sentence> sentences, Function<Sentence, IntFunction<int[]>> features) {
    boolean several = centres.size() > 1;
    int ofDocument =
        several && unit == Unit.DOCUMENT
            ? centres.nearest(Sparse.ofDocument(sentences, featureSet), threshold)
            : Centres.NONE;
    boolean byContext = several && unit == Unit.CONTEXT;
    List<float[][]> scores = new ArrayList<>();
    for (Sentence sentence : sentences) {
      IntFunction<int[]> ofToken = features.apply(sentence);
      scores.add(
          score(
              sentence,
              token -> {
                int[] word = ofToken.apply(token);
                int cluster =
                    byContext ? centres.nearest(Sparse.ofContext(word), threshold) : ofDocument;
                return score(word, cluster == Centres.NONE ? null : own.get(cluster));
              }));
    }
    return new Scored(
        sentences, scores, ofDocument, several && !byContext && ofDocument == Centres.NONE);
  }

  private float[][] score(Sentence sentence, IntFunction<float[]> scorer) {
    float[][] scores = new float[sentence.size()][];
    for (int token = 0; token < scores.length; token++) {
      boolean skipped =
          quiet.contains(QuietWords.key(sentence, token))
              && (token == 0 || !isLikely(scores[token - 1]));
      scores[token] = skipped ? null : scorer.apply(token);
    }
    for (int token = scores.length - 2; token >= 0; token--) {
      if (scores[token] == null && isLikely(scores[token + 1])) {
        scores[token] = scorer.apply(token);
      }
    }
    Arrays.setAll(scores, token -> Objects.requireNonNullElse(scores[token], unscored));
    return scores;
  }

  private static boolean isLikely(float @Nullable [] scores) {
    for (int column = Place.INSIDE.ordinal();
        scores != null && column < scores.length;
        column += Place.COUNT) {
      if (scores[column] > LIKELY) {
        return true;
      }
    }
    return false;
  }

  private float[] score(int[] features, @Nullable RuleTable ofCluster) {
    float[] scores = new float[tags.size() * Place.COUNT];
    shared.add(features, scores);
    for (int column = 0; column < scores.length; column++) {
      if (ofCluster == null || !ofCluster.has(column)) {
        scores[column] = shared.has(column) ? scores[column] * sharedAlone : NEVER;
      }
    }
    if (ofCluster != null) {
      ofCluster.add(features, scores);
    }
    return scores;
  }

  /** The spans in text order, an outer one before those in it. */
  public List<TaggedSpan> spans(Scored scored) {
    return spans(
        scored,
        scored.cluster() == Centres.NONE || model.getBiases().isEmpty()
            ? TaggerSettings.BIAS.from(training()).floatValue()
            : model.getBiases().get(scored.cluster()));
  }

  List<TaggedSpan> spans(Scored scored, float bias) {
    List<TaggedSpan> spans = new ArrayList<>();
    for (int number = 0; number < scored.sentences().size(); number++) {
      Sentence sentence = scored.sentences().get(number);
      float[][] scores = scored.words().get(number);
      for (Decoder layer : layers) {
        spans.addAll(
            extent == Extent.SPAN
                ? layer.spans(number, scores, bias)
                : layer.chunks(number, sentence, scores, bias));
      }
    }
    spans.sort(TEXT_ORDER);
    if (pairsEffects && spans.addAll(Effects.pair(spans, effectGap))) {
      spans.sort(TEXT_ORDER);
    }
    return spans;
  }
}
