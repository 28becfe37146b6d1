package org.relmine.core.tag;

import com.google.common.math.DoubleMath;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.relmine.avro.Clustering;
import org.relmine.avro.TagRule;
import org.relmine.avro.TaggerModel;
import org.relmine.avro.Trial;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.Extent;
import org.relmine.core.settings.TaggerSettings.Unit;
import org.relmine.core.tag.cluster.Centres;

/** The examples to learn from, in input order. Threads share it. */
public record TrainingSet(List<Example> examples) {
  /** Validation learns from a sample of at most about this many tokens. */
  private static final int TRIAL_TOKENS = 150_000;

  private static final int HELD_BACK_ONE_IN = 4;

  /** What a doubling of the clusters must gain in F1, so that noise does not decide. */
  private static final double PRICE_OF_DOUBLING = 0.003;

  /** All of a tagger but its rules. */
  public TaggerModel model(Clustering clustering, Setting.Source settings) {
    return model(clustering, settings, examples);
  }

  /** Only the learnt examples say which words are quiet. */
  private TaggerModel model(Clustering clustering, Setting.Source settings, List<Example> learnt) {
    Map<String, String> kept = new TreeMap<>();
    TaggerSettings.KEPT.forEach(setting -> kept.put(setting.property(), setting.text(settings)));
    Layers layers = new Layers();
    examples.forEach(example -> layers.add(example.document()));
    List<Integer> quiet =
        TaggerSettings.RULES.from(settings) == Extent.SPAN ? QuietWords.of(learnt) : List.of();
    String parser = TaggerSettings.LANGUAGE.from(settings).modelDigest();
    return new TaggerModel(
        TokenFeatures.VERSION,
        parser,
        kept,
        layers.layers(),
        quiet,
        clustering.getCentres(),
        List.of());
  }

  /** The clusters that are trained apart, or {@link Centres#NONE} alone if they learn together. */
  public static List<Integer> parts(TaggerModel model) {
    int clusters = model.getCentres().size();
    return clusters > 1 && TaggerSettings.SHARING.from(model.getSettings()::get) == 0
        ? IntStream.range(0, clusters).boxed().toList()
        : List.of(Centres.NONE);
  }

  /** The trial whose choices a tagger takes. */
  public static Trial best(List<Trial> trials) {
    ToDoubleFunction<Trial> worth =
        trial -> trial.getF1() - PRICE_OF_DOUBLING * DoubleMath.log2(trial.getCandidate());
    return Collections.max(
        trials, Comparator.comparingDouble(worth).thenComparing(Comparator.reverseOrder()));
  }

  public List<Sparse> units(Setting.Source settings) {
    return examples.stream().flatMap(example -> example.units(settings).stream()).toList();
  }

  /** For each example, the cluster of its one unit or of each of its words. */
  public List<int[]> clustersByExample(Clustering clustering, Unit unit) {
    List<int[]> clusters = new ArrayList<>();
    int next = 0;
    for (Example example : examples) {
      int units = unit == Unit.DOCUMENT ? 1 : example.features().length;
      clusters.add(Ints.toArray(clustering.getMembers().subList(next, next + units)));
      next += units;
    }
    return clusters;
  }

  /** Trains on some documents, and chooses the biases on others. */
  public Trial validate(Clustering clustering, Setting.Source settings) {
    List<int[]> clusters = clustersByExample(clustering, TaggerSettings.UNIT.from(settings));
    int[] firstReadings =
        IntStream.range(0, examples.size())
            .filter(e -> !examples.get(e).document().getReanalysed())
            .toArray();
    double share =
        (double) TRIAL_TOKENS
            / Arrays.stream(firstReadings).map(e -> examples.get(e).features().length).sum();
    Random random = new Random(RunSettings.SEED.from(settings));
    List<Example> learnt = new ArrayList<>();
    List<int[]> theirClusters = new ArrayList<>();
    List<Example> heldBack = new ArrayList<>();
    for (int i = 0; i < firstReadings.length; i++) {
      if (i % HELD_BACK_ONE_IN == HELD_BACK_ONE_IN - 1) {
        heldBack.add(examples.get(firstReadings[i]));
      } else if (random.nextDouble() < share) {
        learnt.add(examples.get(firstReadings[i]));
        theirClusters.add(clusters.get(firstReadings[i]));
      }
    }
    TaggerModel model = model(clustering, settings, learnt);
    List<TagRule> rules = new ArrayList<>();
    for (int part : parts(model)) {
      RuleTrainer trainer = new RuleTrainer(learnt, theirClusters, part, settings);
      model.getLayers().forEach(layer -> layer.forEach(tag -> rules.addAll(trainer.train(tag))));
    }
    return new BiasSearch(new Tagger(model, rules, settings), heldBack, settings).best(clustering);
  }
}
