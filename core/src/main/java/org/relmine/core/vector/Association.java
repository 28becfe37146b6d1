package org.relmine.core.vector;

/** Pointwise mutual information with Lin and Pantel's discount for rare events. */
public final class Association {
  private Association() {}

  /**
   * {@code ln((joint - delta) * total / (one * other))}, discounted. The phrase score subtracts a
   * delta; the pattern matrix does not.
   */
  public static double discountedPmi(long joint, int delta, long one, long other, long total) {
    double rarer = (double) Math.min(one, other);
    double discount = joint / (joint + 1.0) * rarer / (rarer + 1);
    return StrictMath.log((double) (joint - delta) * total / ((double) one * other)) * discount;
  }
}
