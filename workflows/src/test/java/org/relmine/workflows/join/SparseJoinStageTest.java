package org.relmine.workflows.join;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Neighbour;
import org.relmine.avro.PatternRow;
import org.relmine.core.join.JoinCount;
import org.relmine.core.vector.MatrixCount;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.svd.GivenTable;

public class SparseJoinStageTest {
  private static final int COLUMNS = 400;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void equalsBruteForceAtAnyThresholdAndBlockSize() throws IOException {
    assertBruteForce(rows(150, false, 0), 0.05, 40);
    assertBruteForce(rows(151, true, 0), 0.3, 1000);
    assertBruteForce(rows(152, true, 2), 0.7, 61);
    assertBruteForce(rows(153, true, 0), 1, 80);
    assertBruteForce(rows(30, true, 0), -1, 11);
  }

  @Test
  public void aPairThatEveryPatternHasIsNeverLookedUp() throws IOException {
    List<PatternRow> rows = new ArrayList<>();
    for (int id = 0; id < 3000; id++) {
      rows.add(new PatternRow(id, List.of(0, 1 + id / 2), List.of(1f, 4f), List.of(), 1L, 1f));
    }
    Manifest join = run(rows, 0.3, 2000).manifest("join");
    assertEquals(1500, join.count(JoinCount.PAIRS));
    assertEquals(1500, join.count(JoinCount.POSTINGS_READ));
  }

  private void assertBruteForce(List<PatternRow> rows, double threshold, int blockSize)
      throws IOException {
    Map<List<Integer>, Neighbour> found = new HashMap<>();
    run(rows, threshold, blockSize)
        .forEach(
            JoinStage.NEIGHBOURS,
            list ->
                list.getNeighbours()
                    .forEach(
                        near ->
                            assertEquals(
                                null,
                                found.put(List.of(list.getPattern(), near.getOther()), near))));
    int expected = 0;
    for (PatternRow one : rows) {
      for (PatternRow other : rows) {
        double direct = cosine(one, other.getColumns(), other.getWeights());
        double inverse = cosine(one, other.getInverseColumns(), other.getWeights());
        double best = Math.max(direct, inverse);
        if (one != other && best > 0 && best >= threshold - 5e-6) {
          Neighbour near = found.get(List.of(one.getPattern(), other.getPattern()));
          assertEquals(best, near.getCosine(), 1e-5);
          assertEquals(Math.round(1e5 * inverse) > Math.round(1e5 * direct), near.getInverse());
          assertEquals(best / 2, near.getScore(), 2e-5);
          expected++;
        }
      }
    }
    assertTrue(expected > 0);
    assertEquals(expected, found.size());
  }

  private static double cosine(PatternRow one, List<Integer> columns, List<Float> weights) {
    double dot = 0;
    for (int i = 0; i < columns.size(); i++) {
      int at = one.getColumns().indexOf(columns.get(i));
      dot += at < 0 ? 0 : (double) weights.get(i) * one.getWeights().get(at);
    }
    return dot / length(one.getWeights()) / length(weights);
  }

  private static double length(List<Float> weights) {
    return Math.sqrt(weights.stream().mapToDouble(weight -> (double) weight * weight).sum());
  }

  private Result run(List<PatternRow> rows, double threshold, int blockSize) throws IOException {
    return new GivenTable<>(PmiStage.ROWS, rows, 3, MatrixCount.ROWS, rows.size())
        .feed(
            new JoinStage(),
            Map.of(
                "join.vectors",
                "sparse",
                "join.top",
                "1000",
                "join.threshold",
                "" + threshold,
                "join.block-size",
                "" + blockSize),
            folder);
  }

  /**
   * Low columns are frequent, every tenth row repeats the one before, and 5 mentions halve a score.
   */
  private static List<PatternRow> rows(int count, boolean inverses, float extraOnFrequent) {
    Random random = new Random(count);
    List<PatternRow> rows = new ArrayList<>();
    List<Integer> columns = List.of();
    List<Float> weights = List.of();
    for (int i = 0; i < count; i++) {
      if (i % 10 != 9) {
        columns =
            random
                .doubles(1 + random.nextInt(25))
                .mapToObj(u -> (int) (COLUMNS * u * u * u))
                .distinct()
                .toList();
        weights =
            columns.stream()
                .map(column -> 0.1f + random.nextFloat() + (column < 4 ? extraOnFrequent : 0))
                .toList();
      }
      List<Integer> swapped =
          inverses ? columns.stream().map(column -> column ^ 1).toList() : List.of();
      rows.add(new PatternRow(3 * i + 1, columns, weights, swapped, 5L, (float) length(weights)));
    }
    return rows;
  }
}
