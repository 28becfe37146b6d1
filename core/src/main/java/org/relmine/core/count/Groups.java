package org.relmine.core.count;

/**
 * Shuffle keys for counted words. The shuffle then sorts a record for each group and not for each
 * word, and a reducer sums one group at a time in a table. Words fall into buckets by digest. A
 * bucket's own group comes first, and then those of the bigrams that have its words on the left or
 * on the right. These are several, so that a word with very many partners fills no single table.
 */
public record Groups(int buckets) {
  /** The property that tells tasks the number of buckets. */
  public static final String BUCKETS = "relmine.job.buckets";

  private static final int PER_SIDE = 8;
  private static final int PER_BUCKET = 1 + 2 * PER_SIDE;

  public int ofWord(long digest) {
    return Math.floorMod(digest >> Integer.SIZE, buckets) * PER_BUCKET;
  }

  public int underLeft(long left, long right) {
    return ofWord(left) + 1 + Math.floorMod(right, PER_SIDE);
  }

  public int underRight(long left, long right) {
    return ofWord(right) + 1 + PER_SIDE + Math.floorMod(left, PER_SIDE);
  }

  public static int bucket(int group) {
    return group / PER_BUCKET;
  }

  public static boolean holdsWords(int group) {
    return group % PER_BUCKET == 0;
  }

  public static boolean isUnderLeft(int group) {
    return group % PER_BUCKET <= PER_SIDE;
  }
}
