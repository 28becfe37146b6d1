package org.relmine.core.parse.learn;

/**
 * The features of one decision, as 64-bit hashes of integer atoms.
 *
 * <p>A feature's template is its position in the list, so an extractor must make the same calls to
 * {@code add} for every decision, and put its {@link #addToBag} calls last. The hash is
 * multiply-shift, whose high bits are the well-mixed ones.
 */
public final class Features {
  /** The most features that a decision can have. */
  public static final int CAPACITY = 128;

  private static final long TEMPLATE = 0x9E3779B97F4A7C15L;
  private static final long FIRST = 0xD1342543DE82EF95L;
  private static final long SECOND = 0xA24BAED4963EE407L;
  private static final long THIRD = 0x8CB92BA72F3D8DD7L;
  private static final long FOURTH = 0xC6A4A7935BD1E995L;
  private static final long FIFTH = 0xE7037ED1A0B428DBL;

  final long[] keys = new long[CAPACITY];

  /** Scratch space for {@link Weights}, which threads share and so cannot hold any. */
  final int[] rowOffsets = new int[CAPACITY];

  int size;

  public void clear() {
    size = 0;
  }

  public void add(int a) {
    put(a * FIRST);
  }

  public void add(int a, int b) {
    put(a * FIRST + b * SECOND);
  }

  public void add(int a, int b, int c) {
    put(a * FIRST + b * SECOND + c * THIRD);
  }

  public void add(int a, int b, int c, int d) {
    put(a * FIRST + b * SECOND + c * THIRD + d * FOURTH);
  }

  public void add(int a, int b, int c, int d, int e) {
    put(a * FIRST + b * SECOND + c * THIRD + d * FOURTH + e * FIFTH);
  }

  /** Adds one of a varying number of features of a kind, if there is room. */
  public void addToBag(int bag, int a, int b, int c) {
    if (size < CAPACITY) {
      keys[size++] = a * FIRST + b * SECOND + c * THIRD + ~bag * TEMPLATE;
    }
  }

  /** The well-mixed half of each feature. */
  public int[] hashes() {
    int[] hashes = new int[size];
    for (int i = 0; i < size; i++) {
      hashes[i] = (int) (keys[i] >>> 32);
    }
    return hashes;
  }

  private void put(long atoms) {
    int position = size++;
    keys[position] = atoms + size * TEMPLATE;
  }
}
