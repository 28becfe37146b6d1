package org.relmine.core.tag;

import com.google.common.primitives.Ints;
import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntMaps;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.relmine.avro.Label;
import org.relmine.avro.TagRule;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.cluster.Centres;

/**
 * Trains linear SVMs on the words of one cluster, or of all clusters at once. Then each feature has
 * a copy that all share and one for the word's own cluster, so clusters pool what they agree on.
 * Memory is four bytes for each copy of each feature of each word.
 *
 * <p>Most words lie far on the right side of a rule's margin, where they have no part in it. So the
 * solver gets the tag's spans, a sample of the rest, and the words that earlier fits found hard.
 */
public final class RuleTrainer {
  private static final int SAMPLE_STRIDE = 23;
  private static final int MINING_ROUNDS = 2;
  private static final double HARD = -0.8;
  private static final double TOLERANCE = 0.3;

  /** With a higher cost, rules learn a large corpus's words by heart and miss new ones. */
  private static final double TOTAL_COST = 12_000;

  private static final double MOST_COST = 0.05;

  /** A lighter weight changes no decision, and most are. */
  private static final double LEAST_WEIGHT = 0.002;

  static {
    Linear.disableDebugOutput();
  }

  private final List<Example> examples;
  private final int cluster;
  private final Setting.Source settings;

  /** Each word's columns, by example. Null for a word that is another cluster's. */
  private final int[][][] rows;

  /** By column: the cluster in the high half, and the feature's hash. */
  private final long[] keys;

  /** The value of a feature in the trained cluster's copy, and in a word's own. */
  private final double commonValue;

  private final double ownValue;
  private final double cost;

  /**
   * Takes the cluster of each example's one unit or of each of its words, and the cluster to train,
   * which is {@link Centres#NONE} for all.
   */
  public RuleTrainer(
      List<Example> examples, List<int[]> clusters, int cluster, Setting.Source settings) {
    this.examples = examples;
    this.cluster = cluster;
    this.settings = settings;
    boolean several = clusters.stream().flatMapToInt(Arrays::stream).anyMatch(c -> c > 0);
    double sharing = cluster == Centres.NONE && several ? TaggerSettings.SHARING.from(settings) : 1;
    commonValue = Math.sqrt(sharing);
    ownValue = Math.sqrt(1 - sharing);
    double tokens = examples.stream().mapToInt(example -> example.features().length).sum();
    cost =
        TaggerSettings.COST.text(settings).equals(Setting.AUTO)
            ? Math.min(MOST_COST, TOTAL_COST / tokens)
            : TaggerSettings.COST.from(settings);
    Long2IntMap columns = new Long2IntOpenHashMap();
    columns.defaultReturnValue(-1);
    rows = new int[examples.size()][][];
    for (int e = 0; e < rows.length; e++) {
      int[][] features = examples.get(e).features();
      boolean takesPart = cluster == Centres.NONE || Ints.contains(clusters.get(e), cluster);
      rows[e] = new int[takesPart ? features.length : 0][];
      for (int token = 0; token < rows[e].length; token++) {
        int own = clusters.get(e)[clusters.get(e).length == 1 ? 0 : token];
        if (cluster == Centres.NONE || cluster == own) {
          rows[e][token] = row(features[token], own, columns);
        }
      }
    }
    keys = new long[columns.size()];
    Long2IntMaps.fastForEach(columns, column -> keys[column.getIntValue()] = column.getLongKey());
  }

  public int cluster() {
    return cluster;
  }

  private int[] row(int[] features, int own, Long2IntMap columns) {
    int[] row = new int[ownValue > 0 ? 2 * features.length : features.length];
    for (int i = 0; i < row.length; i++) {
      boolean common = i < features.length;
      int hash = features[common ? i : i - features.length];
      long key = (long) (common ? cluster : own) << 32 | Integer.toUnsignedLong(hash);
      int known = columns.putIfAbsent(key, columns.size());
      row[i] = known < 0 ? columns.size() - 1 : known;
    }
    return row;
  }

  /** The tag's rules, from the documents whose source uses it. None if no word here has it. */
  public List<TagRule> train(String tag) {
    List<Place> places = Place.learnt(TaggerSettings.RULES.from(settings));
    BitSet[] positive = Stream.generate(BitSet::new).limit(places.size()).toArray(BitSet[]::new);
    Fit fit = new Fit();
    for (int e = 0; e < rows.length; e++) {
      Label[] spans =
          rows[e].length > 0 && examples.get(e).known().contains(tag)
              ? examples.get(e).spansByToken(tag)
              : new Label[0];
      for (int token = 0; token < spans.length; token++) {
        if (rows[e][token] != null) {
          for (int p = 0; spans[token] != null && p < positive.length; p++) {
            positive[p].set(fit.words.size(), places.get(p).holds(token, spans[token]));
          }
          fit.words.add(rows[e][token]);
        }
      }
    }
    if (positive[0].isEmpty()) {
      return List.of();
    }
    fit.mine(positive[0]);
    List<TagRule> rules = new ArrayList<>();
    for (int p = 0; p < positive.length; p++) {
      rules.addAll(rules(tag, places.get(p), fit.solve(positive[p])));
    }
    return rules;
  }

  /** The words that say something about one tag, and those of them that the solver gets. */
  private final class Fit {
    final List<int[]> words = new ArrayList<>();
    private final BitSet chosen = new BitSet();
    private final IntList order = new IntArrayList();
    private final List<Feature[]> problemRows = new ArrayList<>();

    /** The solver's columns are those of the chosen words alone, so that they fit in cache. */
    private final Feature[] nodes = new Feature[keys.length];

    private final List<Feature> nodesByIndex = new ArrayList<>();
    private final IntList columnsByIndex = new IntArrayList();

    void mine(BitSet positive) {
      for (int word = 0; word < words.size(); word++) {
        boolean near =
            positive.get(word) || positive.get(word + 1) || positive.get(Math.max(0, word - 1));
        if (near || word % SAMPLE_STRIDE == 0) {
          choose(word);
        }
      }
      for (int round = 0; round < MINING_ROUNDS; round++) {
        float[] weights = solve(positive);
        for (int word = chosen.nextClearBit(0);
            word < words.size();
            word = chosen.nextClearBit(word + 1)) {
          float score = 0;
          for (int column : words.get(word)) {
            score += weights[column];
          }
          if (score > HARD) {
            choose(word);
          }
        }
      }
    }

    private void choose(int word) {
      int[] indices = words.get(word).clone();
      for (int i = 0; i < indices.length; i++) {
        int column = indices[i];
        if (nodes[column] == null) {
          columnsByIndex.add(column);
          double value = owner(column) == cluster ? commonValue : ownValue;
          nodes[column] = new FeatureNode(columnsByIndex.size(), value);
          nodesByIndex.add(nodes[column]);
        }
        indices[i] = nodes[column].getIndex() - 1;
      }
      Arrays.sort(indices);
      List<Feature> row = new ArrayList<>(indices.length);
      for (int i = 0; i < indices.length; i++) {
        if (i == 0 || indices[i] != indices[i - 1]) {
          row.add(nodesByIndex.get(indices[i]));
        }
      }
      problemRows.add(row.toArray(Feature[]::new));
      chosen.set(word);
      order.add(word);
    }

    /** What each column adds to a word's score. */
    float[] solve(BitSet positive) {
      Problem problem = new Problem();
      problem.n = nodesByIndex.size();
      problem.bias = -1;
      problem.l = order.size();
      problem.x = problemRows.toArray(Feature[][]::new);
      problem.y = order.intStream().mapToDouble(word -> positive.get(word) ? 1 : -1).toArray();
      Parameter parameter = new Parameter(SolverType.L2R_L2LOSS_SVC_DUAL, cost, TOLERANCE);
      parameter.setRandom(new Random(RunSettings.SEED.from(settings)));
      Model model = Linear.train(problem, parameter);
      double[] solved = model.getFeatureWeights();
      // The weights speak for the model's first label, which is -1 if no word is positive.
      int sign = model.getLabels()[0];
      float[] weights = new float[keys.length];
      for (int i = 0; i < problem.n; i++) {
        weights[columnsByIndex.getInt(i)] =
            (float) (sign * solved[i] * nodesByIndex.get(i).getValue());
      }
      return weights;
    }
  }

  private int owner(int column) {
    return (int) (keys[column] >> 32);
  }

  private List<TagRule> rules(String tag, Place place, float[] weights) {
    Map<Integer, IntList> byCluster = new TreeMap<>();
    for (int column = 0; column < weights.length; column++) {
      if (Math.abs(weights[column]) >= LEAST_WEIGHT) {
        byCluster.computeIfAbsent(owner(column), unused -> new IntArrayList()).add(column);
      }
    }
    List<TagRule> rules = new ArrayList<>();
    byCluster.forEach(
        (owner, used) -> {
          Sparse rule = new Sparse(new int[used.size()], new float[used.size()]);
          for (int i = 0; i < used.size(); i++) {
            rule.hashes()[i] = (int) keys[used.getInt(i)];
            rule.values()[i] = weights[used.getInt(i)];
          }
          rules.add(new TagRule(owner, tag, place.ordinal(), rule.stored()));
        });
    return rules;
  }
}
