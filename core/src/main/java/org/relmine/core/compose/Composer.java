package org.relmine.core.compose;

import com.google.common.primitives.Floats;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import java.util.Optional;
import org.relmine.avro.Feature;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.avro.WordVector;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.vector.Features;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

/**
 * Equation 6 of the paper: a pattern's vector is the weighted sum, over its entity pairs, of X's
 * word vector followed by Y's. An argument that is a feature by itself adds to its own half. Holds
 * a vector per entity and 8 bytes per feature.
 */
public final class Composer {
  private final Int2ObjectMap<float[]> entities = new Int2ObjectOpenHashMap<>();
  private final LongArrayList features = new LongArrayList();
  private final int half;
  private final boolean inverses;

  public Composer(int wordDimensions, boolean inverses) {
    this.half = wordDimensions;
    this.inverses = inverses;
  }

  public void add(WordVector word) {
    if (word.getEntity() != EntityFinder.NO_ENTITY) {
      entities.put(word.getEntity(), Vectors.decode(word.getValues()));
    }
  }

  /** Features must come in the order of their ids. */
  public void add(Feature feature) {
    features.add(feature.getFeature());
  }

  /** Nothing if none of the row's entities has a vector. */
  public Optional<PatternVector> compose(PatternRow row) {
    float[] sum = new float[2 * half];
    for (int i = 0; i < row.getColumns().size(); i++) {
      int column = row.getColumns().get(i);
      long feature =
          inverses ? features.getLong(column / 2) | (column & 1) : features.getLong(column);
      for (int side = 0; side < 2; side++) {
        float[] word = entities.get(Features.entity(feature, side == 1));
        if (word != null) {
          Kernels.FASTEST.addScaled(row.getWeights().get(i), word, 0, sum, side * half, half);
        }
      }
    }
    if (Vectors.isZero(sum)) {
      return Optional.empty();
    }
    float[] swapped = sum.clone();
    Floats.rotate(swapped, half);
    return Optional.of(
        Vectors.record(row.getPattern(), inverses ? List.of(sum, swapped) : List.of(sum)));
  }
}
