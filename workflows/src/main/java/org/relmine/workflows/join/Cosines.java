package org.relmine.workflows.join;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Stream;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.Match;
import org.relmine.core.join.SparseUnit;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** The cosine of any two of a result's chosen patterns, from their vectors. */
public final class Cosines<V> {
  private final Int2ObjectMap<List<V>> orders = new Int2ObjectOpenHashMap<>();
  private final ToDoubleBiFunction<V, V> cosine;

  private Cosines(ToDoubleBiFunction<V, V> cosine) {
    this.cosine = cosine;
  }

  /** Holds the vectors of the wanted patterns. */
  public static Cosines<?> load(Result result, Collection<Integer> wanted) throws IOException {
    Optional<Table<PatternVector>> table = Methods.denseVectors(result);
    if (table.isEmpty()) {
      Cosines<SparseUnit> sparse = new Cosines<>(SparseUnit::cosine);
      result.forEachWith(
          PmiStage.ROWS,
          PatternRow::getPattern,
          wanted,
          row -> sparse.orders.put(row.getPattern(), SparseUnit.of(row, false)));
      return sparse;
    }
    Cosines<float[]> dense =
        new Cosines<>((one, other) -> Match.round(Kernels.FASTEST.dot(one, other, one.length)));
    result.forEachWith(
        table.get(),
        PatternVector::getPattern,
        wanted,
        vector ->
            dense.orders.put(
                vector.getPattern(),
                Stream.of(vector.getValues(), vector.getInverseValues())
                    .filter(ByteBuffer::hasRemaining)
                    .map(values -> Vectors.normalise(Vectors.decode(values)))
                    .toList()));
    return dense;
  }

  public boolean has(int pattern) {
    return orders.containsKey(pattern);
  }

  /**
   * The cosine of two patterns that have vectors. A result without inverses sees nothing in common
   * between opposite argument orders.
   *
   * @param inverse whether the one's X is the other's Y
   */
  public double of(int one, int other, boolean inverse) {
    List<V> later = orders.get(Math.max(one, other));
    int order = inverse ? 1 : 0;
    return order < later.size()
        ? cosine.applyAsDouble(orders.get(Math.min(one, other)).get(0), later.get(order))
        : 0;
  }
}
