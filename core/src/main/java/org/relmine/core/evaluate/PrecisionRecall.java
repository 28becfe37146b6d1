package org.relmine.core.evaluate;

import com.google.common.primitives.Booleans;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How well scores pick out the true items. No threshold can part items of equal score. */
public final class PrecisionRecall {
  /** What accepting every score from the threshold up gives. */
  public record Point(double threshold, double precision, double recall) {
    public double f1() {
      return recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }
  }

  private final double[] scores;
  private final boolean[] truth;
  private final int[][] ties;

  public PrecisionRecall(double[] scores, boolean[] truth) {
    this.scores = scores;
    this.truth = truth;
    ties = Ties.of(scores);
  }

  /** One point for each distinct score, from the highest down. Some item must be true. */
  public List<Point> curve() {
    double positives = Booleans.countTrue(truth);
    List<Point> points = new ArrayList<>();
    double accepted = 0;
    double right = 0;
    for (int[] tie : ties) {
      accepted += tie.length;
      for (int item : tie) {
        right += truth[item] ? 1 : 0;
      }
      points.add(new Point(scores[tie[0]], right / accepted, right / positives));
    }
    return points;
  }

  /** The point with the highest F1, and among equals the highest threshold. */
  public Point best() {
    return Collections.max(
        curve(), Comparator.comparingDouble(Point::f1).thenComparingDouble(Point::threshold));
  }

  /**
   * The mean over the true items of the precision at their score; not a number if there is none.
   *
   * @param copies how often each item counts
   */
  public double averagePrecision(int[] copies) {
    double accepted = 0;
    double right = 0;
    double sum = 0;
    for (int[] tie : ties) {
      int gained = 0;
      for (int item : tie) {
        accepted += copies[item];
        gained += truth[item] ? copies[item] : 0;
      }
      right += gained;
      sum += gained == 0 ? 0 : gained * right / accepted;
    }
    return sum / right;
  }
}
