package org.relmine.core.phrase;

/** Two entity ids, in no order, as one number. */
public final class PairKeys {
  private PairKeys() {}

  public static long of(int one, int other) {
    return ((long) Math.min(one, other) << Integer.SIZE) | Math.max(one, other);
  }

  public static int lower(long key) {
    return (int) (key >>> Integer.SIZE);
  }

  public static int higher(long key) {
    return (int) key;
  }
}
