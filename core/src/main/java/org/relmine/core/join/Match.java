package org.relmine.core.join;

import java.math.BigDecimal;
import org.relmine.avro.Neighbour;

/** Two similar patterns, the smaller id first, in their better argument order. */
public record Match(
    int first, int second, boolean inverse, float cosine, float firstWeight, float secondWeight) {
  private static final int DECIMALS = 5;
  private static final float COSINE_STEPS = (float) Math.pow(10, DECIMALS);

  /** With five decimals, float error neither breaks a tie nor hides a pair at the threshold. */
  public static float round(float cosine) {
    return Math.round(cosine * COSINE_STEPS) / COSINE_STEPS;
  }

  /** A cosine with all its decimals, many times faster than by a format string. */
  public static String format(float cosine) {
    return BigDecimal.valueOf(Math.round(cosine * COSINE_STEPS), DECIMALS).toPlainString();
  }

  /** How the other pattern stands in the list of this one. */
  public Neighbour neighbourOf(int pattern) {
    return pattern == first
        ? new Neighbour(second, inverse, cosine, round(cosine * secondWeight))
        : new Neighbour(first, inverse, cosine, round(cosine * firstWeight));
  }
}
