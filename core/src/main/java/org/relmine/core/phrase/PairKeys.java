package org.relmine.core.phrase;

/** Two entity ids, in no order, as one number. */
public final class PairKeys {
  /** Above every id. With 2^32, a long's hash code would be the XOR of the two, and collide. */
  private static final long BASE = 2_654_435_761L;

  private PairKeys() {}

  public static long of(int one, int other) {
    return Math.min(one, other) * BASE + Math.max(one, other);
  }
}
