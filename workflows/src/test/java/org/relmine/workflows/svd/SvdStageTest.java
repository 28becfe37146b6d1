package org.relmine.workflows.svd;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.avro.SingularValue;
import org.relmine.core.InputException;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.MatrixCount;
import org.relmine.core.vector.Vectors;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Result;

@RunWith(Parameterized.class)
public class SvdStageTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Parameterized.Parameter public String engine;

  private int columnStep = 2;

  @Parameterized.Parameters(name = "{0}")
  public static List<String> engines() {
    return List.of("blas", "mahout");
  }

  @Test
  public void matchesAnExactSvdOnAPlantedMatrix() throws IOException {
    assertExact(planted(150, 90, 6, 0.05), false, 6);
  }

  @Test
  public void matchesAnExactSvdWithoutPowerIterations() throws IOException {
    double[][] matrix = planted(90, 50, 5, 0);
    Result result = run(matrix, false, 1, Map.of("svd.rank", "5", "svd.power-iterations", "0"));
    assertEquals(0, largestCosineGap(MatrixUtils.createRealMatrix(matrix), vectors(result)), 1e-4);
  }

  @Test
  public void furtherPowerIterationsKeepMoreOfAFlatSpectrum() throws IOException {
    double kept = 0;
    for (String iterations : List.of("0", "1", "3")) {
      double more =
          run(
                  planted(200, 120, 0, 1),
                  false,
                  1,
                  Map.of("svd.rank", "10", "svd.power-iterations", iterations))
              .manifest("svd")
              .count(SvdCount.KEPT_MILLIONTHS);
      assertTrue(more > kept);
      kept = more;
    }
  }

  @Test
  public void keepsLightRowsBesideHeavyOnes() throws IOException {
    double[][] matrix = planted(90, 40, 12, 0);
    Arrays.setAll(matrix[0], c -> 200 * matrix[0][c]);
    assertExact(matrix, false, 20);
  }

  @Test
  public void factorsInversesAsRowsOfTheirOwn() throws IOException {
    assertExact(planted(70, 90, 4, 0.05), true, 8);
  }

  @Test
  public void factorsColumnsInSeveralBlocks() throws IOException {
    columnStep = 30_000;
    assertExact(planted(60, 70, 4, 0.05), false, 4);
  }

  @Test
  public void noVectorThatIsNotFiniteCanBeStored() {
    assertThrows(
        ArithmeticException.class,
        () -> Vectors.record(0, List.of(new float[] {1}, new float[] {Float.NaN})));
  }

  @Test
  public void factorsOneRow() throws IOException {
    assertExact(new double[][] {{0, 3, 0, 4}}, false, 1024);
  }

  @Test
  public void factorsDuplicateRows() throws IOException {
    assertExact(
        new double[][] {{1, 2, 0, 0}, {1, 2, 0, 0}, {0, 0, 0, 5}, {1, 2, 0, 0}}, true, 1024);
  }

  @Test
  public void factorsAMatrixOfLowerRankThanAskedFor() throws IOException {
    assertExact(planted(80, 60, 3, 0), false, 20);
  }

  @Test
  public void factorsFewerColumnsThanRows() throws IOException {
    assertExact(planted(60, 4, 4, 1), false, 1024);
  }

  @Test
  public void dependsOnTheSeedButNotOnHowTheWorkIsSplit() throws IOException {
    // A flat spectrum, where another random start gives other vectors.
    double[][] matrix = planted(200, 120, 0, 1);
    RealMatrix whole =
        vectors(run(matrix, false, 1, Map.of("svd.rank", "10", "run.reducers", "1")));
    RealMatrix split =
        vectors(
            run(
                matrix,
                false,
                7,
                Map.of("svd.rank", "10", "run.reducers", "3", "run.split-bytes", "512")));
    RealMatrix reseeded = vectors(run(matrix, false, 1, Map.of("svd.rank", "10", "seed", "2")));
    assertEquals(0, largestCosineGap(whole, split), 1e-4);
    assertNotEquals(0, largestCosineGap(whole, reseeded), 1e-2);
  }

  @Test
  public void refusesAMatrixThatCannotFitBeforeAllocatingIt() {
    assumeTrue(engine.equals("blas"));
    List<PatternRow> rows =
        IntStream.range(0, 50_000)
            .mapToObj(id -> new PatternRow(id, List.of(id), List.of(1f), List.of(), 1L, 1f))
            .toList();
    GivenTable<PatternRow> given =
        new GivenTable<>(PmiStage.ROWS, rows, 1, MatrixCount.COLUMNS, rows.size());
    InputException refusal =
        assertThrows(
            InputException.class,
            () -> given.feed(new SvdStage(), Map.of("svd.rank", "16384"), folder));
    assertTrue(refusal.getMessage(), refusal.getMessage().contains("does not fit in memory"));
  }

  private void assertExact(double[][] matrix, boolean inverses, int askedRank) throws IOException {
    Result result = run(matrix, inverses, 3, Map.of("svd.rank", Integer.toString(askedRank)));
    RealMatrix stacked =
        MatrixUtils.createRealMatrix(
            Arrays.stream(matrix)
                .flatMap(row -> inverses ? Stream.of(row, reversed(row)) : Stream.of(row))
                .toArray(double[][]::new));
    SingularValueDecomposition exact = new SingularValueDecomposition(stacked);
    int rank = Math.min(askedRank, exact.getSingularValues().length);
    List<SingularValue> spectrum = result.readAll(SvdStage.SPECTRUM);
    assertEquals(
        Math.min(
            askedRank,
            Math.min(stacked.getRowDimension(), columnStep * (matrix[0].length - 1) + 1)),
        spectrum.size());
    double[] exactValues = Arrays.copyOf(exact.getSingularValues(), spectrum.size());
    for (SingularValue found : spectrum) {
      assertEquals(exactValues[found.getCoordinate()], found.getValue(), 1e-3 * exact.getNorm());
    }
    RealMatrix expected =
        exact
            .getU()
            .multiply(exact.getS())
            .getSubMatrix(0, stacked.getRowDimension() - 1, 0, rank - 1);
    RealMatrix actual = vectors(result);
    assertEquals(spectrum.size(), actual.getColumnDimension());
    assertEquals(0, largestCosineGap(expected, actual), 1e-4);
    for (int row = 0; row < expected.getRowDimension(); row++) {
      double length = expected.getRowVector(row).getNorm();
      assertEquals(length, actual.getRowVector(row).getNorm(), 1e-3 * length);
    }
    for (int column = 0; column < rank; column++) {
      assertEquals(
          spectrum.get(column).getValue(),
          actual.getColumnVector(column).getNorm(),
          1e-3 * exact.getNorm());
    }
  }

  /** Ids have gaps, columns have too, and the order of rows varies with the parts. */
  private Result run(double[][] matrix, boolean inverses, int parts, Map<String, String> given)
      throws IOException {
    int width = matrix[0].length;
    List<PatternRow> rows = new ArrayList<>();
    for (double[] row : matrix) {
      List<Integer> used = IntStream.range(0, width).filter(c -> row[c] != 0).boxed().toList();
      rows.add(
          new PatternRow(
              3 * rows.size() + 2,
              used.stream().map(c -> columnStep * c).toList(),
              used.stream().map(c -> (float) row[c]).toList(),
              inverses ? used.stream().map(c -> columnStep * (width - 1 - c)).toList() : List.of(),
              1L,
              1f));
    }
    Collections.shuffle(rows, new Random(parts));
    Map<String, String> settings = new HashMap<>(given);
    settings.put("svd.engine", engine);
    return new GivenTable<>(
            PmiStage.ROWS, rows, parts, MatrixCount.COLUMNS, columnStep * (width - 1) + 1)
        .feed(new SvdStage(), settings, folder);
  }

  private static RealMatrix vectors(Result result) throws IOException {
    return MatrixUtils.createRealMatrix(
        result.readAll(SvdStage.VECTORS).stream()
            .sorted(Comparator.comparingInt(PatternVector::getPattern))
            .flatMap(record -> Stream.of(record.getValues(), record.getInverseValues()))
            .map(Vectors::decode)
            .filter(vector -> vector.length > 0)
            .map(vector -> IntStream.range(0, vector.length).mapToDouble(k -> vector[k]).toArray())
            .toArray(double[][]::new));
  }

  private static double largestCosineGap(RealMatrix one, RealMatrix other) {
    assertEquals(one.getRowDimension(), other.getRowDimension());
    double largest = 0;
    for (int p = 0; p < one.getRowDimension(); p++) {
      for (int q = 0; q < p; q++) {
        double gap =
            one.getRowVector(p).cosine(one.getRowVector(q))
                - other.getRowVector(p).cosine(other.getRowVector(q));
        largest = Math.max(largest, Math.abs(gap));
      }
    }
    return largest;
  }

  /** A signal of the given rank, plus noise in a tenth of the cells and at least one per row. */
  private static double[][] planted(int rows, int columns, int rank, double noise) {
    Random random = new Random(rows);
    double[][] matrix = new double[rows][columns];
    for (int factor = 0; factor < rank; factor++) {
      double[] direction = random.doubles(columns, -1, 1).toArray();
      for (double[] row : matrix) {
        double weight = random.nextGaussian() * (1 + factor);
        Arrays.setAll(row, c -> row[c] + weight * direction[c]);
      }
    }
    for (double[] row : matrix) {
      random
          .ints(1 + columns / 10, 0, columns)
          .forEach(c -> row[c] += noise * random.nextGaussian());
    }
    return matrix;
  }

  private static double[] reversed(double[] row) {
    return IntStream.range(0, row.length).mapToDouble(c -> row[row.length - 1 - c]).toArray();
  }
}
