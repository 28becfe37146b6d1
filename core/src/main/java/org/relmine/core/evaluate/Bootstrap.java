package org.relmine.core.evaluate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/**
 * Percentile intervals for a measure of items that come in dependent groups, such as the pairs of
 * one pattern. Whole groups are drawn. Every measure meets the same samples, so differences are
 * paired.
 */
public final class Bootstrap {
  private static final int SAMPLES = 1000;

  /** A measure of the items as they are, and of each sample. */
  public record Estimate(double value, double[] samples) {
    public Estimate minus(Estimate other) {
      double[] differences = new double[samples.length];
      Arrays.setAll(differences, i -> samples[i] - other.samples[i]);
      return new Estimate(value - other.value, differences);
    }

    /**
     * The lower end of the 95% interval. Samples on which the measure is undefined are left out.
     */
    public double low() {
      return new Percentile().evaluate(samples, 2.5);
    }

    public double high() {
      return new Percentile().evaluate(samples, 97.5);
    }
  }

  private final int[] groupOf;
  private final int groups;

  /** Takes the name of each item's group. */
  public Bootstrap(List<String> names) {
    Map<String, Integer> ids = new HashMap<>();
    names.stream().distinct().sorted().forEach(name -> ids.put(name, ids.size()));
    groupOf = names.stream().mapToInt(name -> ids.getOrDefault(name, 0)).toArray();
    groups = ids.size();
  }

  /** Each item once. */
  public static int[] once(int items) {
    return IntStream.range(0, items).map(item -> 1).toArray();
  }

  /** The measure is told how often each item counts. */
  public Estimate estimate(ToDoubleFunction<int[]> measure) {
    SplittableRandom random = new SplittableRandom(1);
    double[] samples = new double[SAMPLES];
    int[] copies = new int[groupOf.length];
    for (int sample = 0; sample < SAMPLES; sample++) {
      int[] draws = new int[groups];
      random.ints(groups, 0, groups).forEach(group -> draws[group]++);
      Arrays.setAll(copies, item -> draws[groupOf[item]]);
      samples[sample] = measure.applyAsDouble(copies);
    }
    return new Estimate(measure.applyAsDouble(once(copies.length)), samples);
  }
}
