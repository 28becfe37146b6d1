package org.relmine.core.compose;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.ArrayList;
import java.util.List;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.AuditSample;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

/**
 * Finds a join threshold from the vectors themselves. Sums of word vectors all point much the same
 * way, and how much depends on the training, so no fixed cosine suits them. Holds some 512 vectors.
 */
public final class CosineSample {
  private static final double NEIGHBOURS = 50;
  private static final double MOST_PAIRS = 0.25;
  private static final int HIGHEST = 99;

  private final List<float[]> units = new ArrayList<>();
  private final AuditSample sample;
  private final double nearShare;

  public CosineSample(int patterns, int seed) {
    sample = new AuditSample(AuditSample.shareFor(patterns), seed);
    nearShare = Math.min(MOST_PAIRS, NEIGHBOURS / patterns);
  }

  public void offer(PatternVector vector) {
    if (sample.contains(vector.getPattern())) {
      units.add(Vectors.normalise(Vectors.decode(vector.getValues())));
    }
  }

  /** The cosine, in hundredths, that leaves the average pattern about 50 neighbours. */
  public int nearHundredths() {
    FloatArrayList cosines = new FloatArrayList();
    for (int one = 0; one < units.size(); one++) {
      for (float[] other : units.subList(0, one)) {
        cosines.add(Kernels.FASTEST.dot(units.get(one), other, other.length));
      }
    }
    if (cosines.isEmpty()) {
      return 0;
    }
    cosines.sort(null);
    float cosine = cosines.getFloat((int) ((1 - nearShare) * cosines.size()));
    return Math.max(0, Math.min(HIGHEST, (int) (100 * cosine)));
  }
}
