package org.relmine.core.tag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.TagRule;
import org.relmine.avro.TaggedSpan;
import org.relmine.avro.TaggerModel;
import org.relmine.core.InputException;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.Extent;
import org.relmine.core.settings.TaggerSettings.Unit;
import org.relmine.core.tag.cluster.Centres;

/** A trained tagger, which threads share. Memory is about 25 bytes for each stored weight. */
public final class Tagger {
  private static final Comparator<TaggedSpan> TEXT_ORDER =
      Comparator.comparingInt(TaggedSpan::getSentence)
          .thenComparingInt(TaggedSpan::getStart)
          .thenComparingInt(span -> -span.getEnd());

  /** The score of a rule that was never learnt. */
  private static final float NEVER = -1e6f;

  /** One cluster's rules, or the shared ones, and which columns they have. */
  private record Rules(Postings weights, BitSet columns) {}

  /**
   * What the rules say of a document.
   *
   * @param words for each token, a score for each tag and place
   * @param nearNoCluster whether the document, or any of its words, was too far from every centre
   */
  public record Scored(List<Sentence> sentences, float[][] words, boolean nearNoCluster) {}

  private final TaggerModel model;
  private final List<String> tags;
  private final List<Decoder> layers = new ArrayList<>();
  private final Centres centres;
  private final Rules shared;
  private final List<Rules> own = new ArrayList<>();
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
    shared = index(byCluster.getOrDefault(Centres.NONE, List.of()));
    for (int cluster = 0; cluster < centres.size(); cluster++) {
      own.add(index(byCluster.getOrDefault(cluster, List.of())));
    }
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

  private Rules index(List<TagRule> rules) {
    Sparse none = new Sparse(new int[0], new float[0]);
    List<Sparse> vectors = new ArrayList<>(Collections.nCopies(tags.size() * Place.COUNT, none));
    BitSet columns = new BitSet();
    for (TagRule rule : rules) {
      int column = tags.indexOf(rule.getTag()) * Place.COUNT + rule.getPlace();
      vectors.set(column, Sparse.of(rule.getWeights()));
      columns.set(column);
    }
    return new Rules(new Postings(vectors), columns);
  }

  /** The settings that it was trained with. */
  public Setting.Source training() {
    return model.getSettings()::get;
  }

  /** Takes the features of each token of the document. */
  public Scored score(List<Sentence> sentences, int[][] features) {
    boolean several = centres.size() > 1;
    int cluster =
        several && unit == Unit.DOCUMENT
            ? centres.nearest(
                Sparse.ofDocument(sentences, TaggerSettings.FEATURES.from(training())), threshold)
            : Centres.NONE;
    boolean strayed = false;
    float[][] scores = new float[features.length][];
    for (int token = 0; token < scores.length; token++) {
      if (several && unit == Unit.CONTEXT) {
        cluster = centres.nearest(Sparse.ofContext(features[token]), threshold);
      }
      strayed |= several && cluster == Centres.NONE;
      scores[token] = score(features[token], cluster == Centres.NONE ? null : own.get(cluster));
    }
    return new Scored(sentences, scores, strayed);
  }

  private float[] score(int[] features, @Nullable Rules ofCluster) {
    float[] scores = new float[tags.size() * Place.COUNT];
    shared.weights().add(features, scores);
    for (int column = 0; column < scores.length; column++) {
      if (ofCluster == null || !ofCluster.columns().get(column)) {
        scores[column] = shared.columns().get(column) ? scores[column] * sharedAlone : NEVER;
      }
    }
    if (ofCluster != null) {
      ofCluster.weights().add(features, scores);
    }
    return scores;
  }

  /** The spans in text order, an outer one before those in it. */
  public List<TaggedSpan> spans(Scored scored) {
    return spans(scored, TaggerSettings.BIAS.from(training()).floatValue());
  }

  List<TaggedSpan> spans(Scored scored, float bias) {
    List<TaggedSpan> spans = new ArrayList<>();
    int next = 0;
    for (int number = 0; number < scored.sentences().size(); number++) {
      Sentence sentence = scored.sentences().get(number);
      float[][] scores = Arrays.copyOfRange(scored.words(), next, next + sentence.size());
      next += sentence.size();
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
