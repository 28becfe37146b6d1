package org.relmine.core.parse.learn;

/** A linear classifier: {@link Perceptron} while it learns, {@link Weights} afterwards. */
public interface Scorer {
  int classes();

  /** Overwrites the first {@link #classes} scores. */
  void score(Features features, float[] scores);

  /** The class with the highest score other than the excluded one, which may be -1. */
  static int best(float[] scores, int excluded) {
    int best = -1;
    float highest = Float.NEGATIVE_INFINITY;
    for (int label = 0; label < scores.length; label++) {
      if (scores[label] > highest && label != excluded) {
        best = label;
        highest = scores[label];
      }
    }
    return best;
  }
}
