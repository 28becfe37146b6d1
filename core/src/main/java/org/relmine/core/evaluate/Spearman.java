package org.relmine.core.evaluate;

import java.util.Arrays;

/** The correlation of two rankings of the same items. Tied items share their mean rank. */
public final class Spearman {
  private final int[][] oneTies;
  private final int[][] otherTies;

  public Spearman(double[] one, double[] other) {
    oneTies = Ties.of(one);
    otherTies = Ties.of(other);
  }

  /**
   * Not a number if either side has only one value.
   *
   * @param copies how often each item counts
   */
  public double correlation(int[] copies) {
    double[] one = centredRanks(oneTies, copies);
    double[] other = centredRanks(otherTies, copies);
    return dot(one, other, copies) / Math.sqrt(dot(one, one, copies) * dot(other, other, copies));
  }

  private static double[] centredRanks(int[][] ties, int[] copies) {
    double[] ranks = new double[copies.length];
    double before = -Arrays.stream(copies).sum() / 2.0;
    for (int[] tie : ties) {
      int size = 0;
      for (int item : tie) {
        size += copies[item];
      }
      for (int item : tie) {
        ranks[item] = before + size / 2.0;
      }
      before += size;
    }
    return ranks;
  }

  private static double dot(double[] one, double[] other, int[] copies) {
    double sum = 0;
    for (int item = 0; item < copies.length; item++) {
      sum += copies[item] * one[item] * other[item];
    }
    return sum;
  }
}
