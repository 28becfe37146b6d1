package org.relmine.core.svd;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.core.vector.Vectors;

/**
 * Says how far each vector can be trusted. The SVD keeps little of a rare pattern's row, and what
 * is left has high cosines with frequent patterns by chance. So the weight is the share of the
 * row's length that was kept, times {@code mentions / (mentions + 5)}.
 */
public final class VectorWeights {
  private static final double MENTIONS_FOR_HALF = 5;

  private record Row(double length, long mentions) {}

  private final Int2ObjectMap<Row> rows = new Int2ObjectOpenHashMap<>();

  public void add(PatternRow row) {
    rows.put(row.getPattern(), new Row(row.getFullLength(), row.getMentions()));
  }

  /** Sets the weight of a vector whose row was added, and returns the vector. */
  public PatternVector weigh(PatternVector vector) {
    Row row = rows.get(vector.getPattern());
    vector.setWeight(of(Vectors.decode(vector.getValues()), row.length(), row.mentions()));
    return vector;
  }

  /** The weight of these values, which are what is left of a row. */
  public static float of(float[] values, double fullLength, long mentions) {
    double squaredLength = Vectors.squaredLength(values);
    double kept = squaredLength == 0 ? 0 : Math.sqrt(squaredLength) / fullLength;
    return (float) (Math.min(1, kept) * (mentions / (mentions + MENTIONS_FOR_HALF)));
  }
}
