package org.relmine.workflows.svd;

import static org.relmine.core.settings.RunSettings.SEED;
import static org.relmine.core.settings.SvdSettings.POWER_ITERATIONS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.relmine.core.svd.MatrixShape;
import org.relmine.core.svd.RandomizedSvd;
import org.relmine.core.svd.SparseRow;
import org.relmine.core.vector.Vectors;
import org.relmine.workflows.graph.Heap;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.pmi.PmiStage;

/** Factors the matrix in this process, on OpenBLAS. */
final class BlasEngine implements SvdEngine {
  @Override
  public double[] factor(StageContext context, MatrixShape shape, int rank, Sink out)
      throws IOException {
    Heap.require(
        (double) RandomizedSvd.bytesNeeded(shape.rows(), shape.columns(), shape.nonZeros(), rank),
        Summaries.format("the SVD of %,d rows at rank %,d", shape.rows(), rank),
        "lower svd.rank, or set svd.engine=mahout");
    // Sorted, so that the random start does not depend on how the rows were split.
    SortedMap<Integer, List<SparseRow>> patterns = new TreeMap<>();
    context
        .inputs()
        .forEach(PmiStage.ROWS, row -> patterns.put(row.getPattern(), SparseRow.of(row)));
    RandomizedSvd svd =
        new RandomizedSvd(
            patterns.values().stream().flatMap(List::stream).toList(),
            shape.columns(),
            rank,
            context.get(POWER_ITERATIONS),
            context.get(SEED),
            done -> context.advance("factor", done));

    int row = 0;
    for (Map.Entry<Integer, List<SparseRow>> pattern : patterns.entrySet()) {
      List<float[]> orders = new ArrayList<>();
      while (orders.size() < pattern.getValue().size()) {
        orders.add(svd.vector(row++));
      }
      out.append(Vectors.record(pattern.getKey(), orders));
    }
    return svd.singularValues();
  }
}
