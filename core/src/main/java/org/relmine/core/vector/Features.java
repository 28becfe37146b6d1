package org.relmine.core.vector;

import org.relmine.avro.FeatureKind;
import org.relmine.avro.Mention;
import org.relmine.core.text.Digests;

/**
 * What a mention tells about its pattern, as longs. The lowest bit is the argument order, so a
 * feature and its mirror image under swapping X and Y differ in that bit alone.
 */
public final class Features {
  /** Sorts ahead of every feature, and stands for all of a row's together. */
  public static final long TOTAL = -1;

  private static final int ID_BITS = 30;
  private static final long ENTITY = 1L << 61;
  private static final long CUE = 2L << 61;
  private static final FeatureKind[] KINDS = FeatureKind.values();

  /** Takes one occurrence of a feature. */
  public interface Visitor {
    void accept(FeatureKind kind, long feature);
  }

  private Features() {}

  public static void forEach(Mention mention, boolean withContext, Visitor visitor) {
    long x = mention.getX().getEntity();
    long y = mention.getY().getEntity();
    if (mention.getPairVotes()) {
      long pair = (Math.min(x, y) << ID_BITS) | Math.max(x, y);
      visitor.accept(FeatureKind.PAIR, (pair << 1) | (x > y ? 1 : 0));
    }
    if (withContext) {
      visitor.accept(FeatureKind.X_ENTITY, ENTITY | (x << 1));
      visitor.accept(FeatureKind.Y_ENTITY, ENTITY | (y << 1) | 1);
      mention.getPhrasing().getCues().forEach(cue -> visitor.accept(FeatureKind.CUE, ofCue(cue)));
    }
  }

  public static long ofCue(String cue) {
    int first = cue.indexOf(' ');
    int second = cue.lastIndexOf(' ');
    String xPart = cue.substring(first + 1, second);
    String yPart = cue.substring(second + 1);
    boolean swapped = xPart.compareTo(yPart) > 0;
    String unordered = swapped ? cue.substring(0, first + 1) + yPart + ' ' + xPart : cue;
    return CUE | (Digests.of(unordered) >>> 4 << 1) | (swapped ? 1 : 0);
  }

  /** The entity that the feature has as its X, or as its Y; -1 if it has none there. */
  public static int entity(long feature, boolean asY) {
    boolean secondOrder = (feature & 1) == 1;
    if (feature < ENTITY) {
      return (int)
          (asY == secondOrder ? feature >>> (ID_BITS + 1) : (feature >>> 1) % (1L << ID_BITS));
    }
    return feature < CUE && asY == secondOrder ? (int) ((feature - ENTITY) >>> 1) : -1;
  }

  /** The same feature with X and Y swapped. */
  public static long mirror(long feature) {
    return feature ^ 1;
  }

  /** The feature whose count is this one's marginal. */
  public static long marginalOf(long feature, boolean inverses) {
    return inverses ? feature & ~1L : feature;
  }

  /** One number for a pattern's features of one kind. */
  public static long row(int pattern, FeatureKind kind) {
    return (long) pattern * KINDS.length + kind.ordinal();
  }

  public static int pattern(long row) {
    return (int) (row / KINDS.length);
  }

  public static FeatureKind kind(long row) {
    return KINDS[(int) (row % KINDS.length)];
  }
}
