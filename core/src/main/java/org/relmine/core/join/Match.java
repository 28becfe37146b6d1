package org.relmine.core.join;

import org.relmine.avro.Neighbour;

/** Two similar patterns, the smaller id first, in their better argument order. */
public record Match(int first, int second, boolean inverse, float cosine) {
  private static final float COSINE_STEPS = 1e5f;

  /** With five decimals, float error neither breaks a tie nor hides a pair at the threshold. */
  static float round(float cosine) {
    return Math.round(cosine * COSINE_STEPS) / COSINE_STEPS;
  }

  /** How the other pattern stands in the list of this one. */
  public Neighbour neighbourOf(int pattern) {
    return new Neighbour(pattern == first ? second : first, inverse, cosine);
  }
}
