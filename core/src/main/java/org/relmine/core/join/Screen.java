package org.relmine.core.join;

import org.apache.commons.math3.analysis.function.Atanh;
import org.apache.commons.math3.distribution.NormalDistribution;

/**
 * The test that a pair must pass to be scored: the cosine of its first {@code width} rotated
 * coordinates reaches {@code cutoff}. A chosen screen passes a pair that is exactly at the
 * threshold with at least the probability asked for, and closer pairs more often. At full width it
 * passes every such pair. It takes no memory.
 *
 * @param slack at full width, the most that rounding is taken to lower a product
 */
public record Screen(int width, double cutoff, double slack) {
  /** About six standard deviations of what rounding to 16 bits does, at the worst cosine. */
  private static final double LIKELY_SLACK = 0.02;

  private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);
  private static final int WIDTH_STEP = 16;
  private static final int MIN_WIDTH = 32;

  /** Covers the rounding of cosines, and float sums taken in another order. */
  private static final double ROUNDING_MARGIN = 1e-4;

  /** How many times slower a lone dot product is than one within a tile: it waits for memory. */
  private static final double SURVIVOR_PENALTY = 40;

  /** Related pairs survive more often than the model expects, so a screen must win clearly. */
  private static final double MAX_RELATIVE_COST = 0.75;

  /** Real cosines have heavier tails than chance. */
  private static final double CHANCE_DEVIATIONS = 4;

  public Screen(int width, double cutoff) {
    this(width, cutoff, LIKELY_SLACK);
  }

  /** Allows for the worst that rounding can do. */
  public static Screen exact(int dimensions, double threshold) {
    return new Screen(dimensions, threshold - ROUNDING_MARGIN, 1);
  }

  /**
   * The cheapest screen that keeps the recall, at full width if no other wins.
   *
   * @param auditShare the share of pairs that a screened join also scores exactly
   */
  public static Screen choose(int dimensions, double threshold, double recall, double auditShare) {
    if (recall == 1) {
      return exact(dimensions, threshold);
    }
    Screen best = new Screen(dimensions, threshold - ROUNDING_MARGIN);
    // Aiming at half the allowed misses keeps chance from failing the audit.
    double deviations = NORMAL.inverseCumulativeProbability(1 - (1 - recall) / 2);
    double centre = new Atanh().value(Math.min(threshold, 1 - ROUNDING_MARGIN));
    double bestCost = (MAX_RELATIVE_COST - auditShare) * dimensions;
    for (int width = MIN_WIDTH; width < dimensions; width += WIDTH_STEP) {
      // Fisher's transform of a sampled cosine is normal; the last factor is for sampling without
      // replacement.
      double spread = Math.sqrt((1 - (double) width / dimensions) / (width - 3));
      double cutoff = Math.tanh(centre - deviations * spread);
      double survivors = NORMAL.cumulativeProbability(-cutoff * Math.sqrt(width));
      double cost = width + survivors * SURVIVOR_PENALTY * dimensions;
      if (cost < bestCost) {
        best = new Screen(width, cutoff);
        bestCost = cost;
      }
    }
    return best;
  }

  /**
   * The narrowest lossless form of this exact screen that unrelated pairs seldom pass. What it
   * leaves out adds about its share of the coordinates to every product.
   */
  Screen shortened() {
    double rounding = Math.min(slack, Math.sqrt(width / 3.0) / RoundedTiles.LONGEST);
    double leftOut = cutoff - rounding - CHANCE_DEVIATIONS / Math.sqrt(width);
    return new Screen(width - (int) (Math.max(0, leftOut) * width), cutoff, slack);
  }

  /** The screen to try after a failed audit. Repeated, this ends at the exact one. */
  public Screen widen(int dimensions, double threshold) {
    return 2 * width < MAX_RELATIVE_COST * dimensions
        ? new Screen(2 * width, cutoff)
        : exact(dimensions, threshold);
  }
}
