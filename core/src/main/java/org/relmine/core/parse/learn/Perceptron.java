package org.relmine.core.parse.learn;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * An averaged perceptron with a margin and feature dropout. The same seed and examples give the
 * same weights. It holds about 30 + 8 * classes bytes for each feature that it ever corrected.
 *
 * <p>A short first run picks the most important feature for each row of the {@link Weights} table.
 * The real runs see only those, and so learn to do without the others.
 */
public final class Perceptron implements Scorer {
  /**
   * How to train.
   *
   * @param runs independent runs whose weights are averaged
   * @param epochs passes over the examples in each run
   * @param margin the lead that the right class must have, in single weight updates
   * @param dropout the share of features hidden from each example, so that none is relied on alone
   * @param slotBits the finished table has at most two to this power features
   */
  public record Plan(int runs, int epochs, float margin, double dropout, int slotBits) {}

  private final int classes;
  private final Plan plan;
  private final Random random;
  private final Long2IntOpenHashMap rows = new Long2IntOpenHashMap();
  private final LongArrayList keys = new LongArrayList();
  private final float[] scores;
  private float[] current = {};
  private float[] average = {};
  private float[] corrections = {};
  private long dropoutMask;
  private boolean pruned;

  /** The share of all training that an update made now will last for. */
  private float lifetime;

  public Perceptron(int classes, Plan plan, long seed) {
    this.classes = classes;
    this.plan = plan;
    random = new Random(seed);
    scores = new float[classes];
    rows.defaultReturnValue(-1);
  }

  /** Shows the shuffled examples to the lesson, which calls {@link #learn} or {@link #update}. */
  public <T> Weights train(List<T> examples, Consumer<T> lesson) {
    List<T> order = new ArrayList<>(examples);
    run(order, lesson, (plan.epochs() + 1) / 2);
    keepBestOfEachSlot();
    for (int run = 0; run < plan.runs(); run++) {
      run(order, lesson, plan.epochs());
    }
    return Weights.quantise(classes, plan.slotBits(), keys.toLongArray(), average);
  }

  private <T> void run(List<T> order, Consumer<T> lesson, int epochs) {
    Arrays.fill(current, 0);
    long steps = (long) epochs * order.size();
    long stepsLeft = steps;
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, random);
      for (T example : order) {
        lifetime = (float) stepsLeft-- / (steps * plan.runs());
        dropoutMask = random.nextLong() | 1;
        lesson.accept(example);
      }
    }
  }

  private void keepBestOfEachSlot() {
    long[] holders = new long[1 << plan.slotBits()];
    float[] best = new float[holders.length];
    for (int row = 0; row < keys.size(); row++) {
      int slot = Weights.slot(keys.getLong(row), plan.slotBits());
      float importance = importance(row);
      if (importance > best[slot]) {
        best[slot] = importance;
        holders[slot] = keys.getLong(row);
      }
    }
    rows.clear();
    rows.trim();
    keys.clear();
    current = new float[0];
    average = new float[0];
    for (int slot = 0; slot < holders.length; slot++) {
      if (best[slot] > 0) {
        rowOf(holders[slot]);
      }
    }
    pruned = true;
  }

  @Override
  public int classes() {
    return classes;
  }

  @Override
  public void score(Features features, float[] result) {
    Arrays.fill(result, 0, classes, 0);
    // All look-ups come first so that their cache misses overlap.
    int found = 0;
    for (int i = 0; i < features.size; i++) {
      int row = isDropped(features.keys[i]) ? -1 : rows.get(features.keys[i]);
      if (row >= 0) {
        features.rowOffsets[found++] = row * classes;
      }
    }
    for (int i = 0; i < found; i++) {
      int offset = features.rowOffsets[i];
      for (int label = 0; label < classes; label++) {
        result[label] += current[offset + label];
      }
    }
  }

  /** Learns from one decision, and returns the class that it would have chosen. */
  public int learn(Features features, int truth) {
    score(features, scores);
    int rival = Scorer.best(scores, truth);
    if (rival < 0) {
      return truth;
    }
    float lead = scores[truth] - scores[rival];
    if (lead <= plan.margin()) {
      update(features, truth, 1);
      update(features, rival, -1);
    }
    return lead > 0 ? truth : rival;
  }

  /** Moves one class's weights, for callers that search over sequences of decisions. */
  public void update(Features features, int label, float step) {
    for (int i = 0; i < features.size; i++) {
      long key = features.keys[i];
      int row = isDropped(key) ? -1 : pruned ? rows.get(key) : rowOf(key);
      if (row >= 0) {
        current[row * classes + label] += step;
        average[row * classes + label] += step * lifetime;
        corrections[row]++;
      }
    }
  }

  private boolean isDropped(long key) {
    return (key * dropoutMask) >>> 48 < plan.dropout() * (1 << 16);
  }

  private int rowOf(long key) {
    int row = rows.putIfAbsent(key, keys.size());
    if (row >= 0) {
      return row;
    }
    keys.add(key);
    current = FloatArrays.grow(current, keys.size() * classes);
    average = FloatArrays.grow(average, keys.size() * classes);
    corrections = FloatArrays.grow(corrections, keys.size());
    return keys.size() - 1;
  }

  /** A feature matters by the size of its weights and by how often it took part in close calls. */
  private float importance(int row) {
    float squares = 0;
    for (int label = 0; label < classes; label++) {
      squares += average[row * classes + label] * average[row * classes + label];
    }
    return squares * corrections[row];
  }
}
