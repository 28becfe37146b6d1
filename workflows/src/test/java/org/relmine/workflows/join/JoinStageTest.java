package org.relmine.workflows.join;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.relmine.core.join.JoinCount.AUDITED_PAIRS;
import static org.relmine.core.join.JoinCount.AUDITED_PAIRS_FOUND;
import static org.relmine.core.join.JoinCount.FAILED_AUDITS;
import static org.relmine.core.join.JoinCount.PAIRS;
import static org.relmine.core.join.JoinCount.SCREEN_WIDTH;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.Screen;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.Vectors;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.svd.GivenTable;
import org.relmine.workflows.svd.SvdStage;

public class JoinStageTest {
  private static final int WIDE = 300;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void exactJoinEqualsBruteForce() throws IOException {
    assertBruteForce(clustered(211, 37, false), 71, 0.3, 5);
  }

  @Test
  public void exactJoinEqualsBruteForceWithInverses() throws IOException {
    assertBruteForce(clustered(173, 70, true), 59, 0.3, 7);
  }

  @Test
  public void exactJoinMissesNothingWhereRoundingHurtsMost() throws IOException {
    List<PatternVector> vectors = clustered(300, 1025, true);
    double[] cosines =
        vectors.stream()
            .flatMapToDouble(
                one ->
                    vectors.stream()
                        .filter(other -> other.getPattern() > one.getPattern())
                        .mapToDouble(other -> neighbour(one, other).getCosine()))
            .toArray();
    // The first threshold cuts through the groups, and the others make exact rounding give up.
    for (double threshold : new double[] {0.6, 0.12, 0.02}) {
      long found =
          run(allPairs(), vectors, Map.of("join.threshold", "" + threshold, "join.recall", "1"))
              .manifest("join")
              .count(PAIRS);
      if (threshold < 0.6) {
        assertEquals(
            found,
            run(allPairs(), vectors, Map.of("join.threshold", "" + threshold))
                .manifest("join")
                .count(PAIRS));
      }
      assertTrue(found > 1000);
      assertTrue(found >= Arrays.stream(cosines).filter(cosine -> cosine >= threshold).count());
      assertTrue(
          found <= Arrays.stream(cosines).filter(cosine -> cosine >= threshold - 1e-5).count());
    }
  }

  @Test
  public void zeroVectorsHaveNoNeighboursAtAnyThreshold() throws IOException {
    List<PatternVector> vectors = clustered(9, 5, true);
    vectors.add(0, Vectors.record(0, List.of(new float[5], new float[5])));
    assertBruteForce(vectors, 4, -1, 50);
  }

  @Test
  public void oneVectorHasNoNeighbours() throws IOException {
    assertBruteForce(clustered(1, 1, true), 4, 0.3, 50);
  }

  @Test
  public void screenedJoinKeepsItsRecall() throws IOException {
    List<PatternVector> vectors = clustered(2500, WIDE, true);
    Result exact = run(allPairs(), vectors, Map.of("join.threshold", "0.6", "join.recall", "1"));
    Result screened = run(allPairs(), vectors, Map.of("join.threshold", "0.6"));
    Manifest manifest = screened.manifest("join");
    assertTrue(manifest.count(SCREEN_WIDTH) < WIDE / 2);
    assertTrue(manifest.count(AUDITED_PAIRS) > 1000);
    assertTrue(manifest.count(PAIRS) >= 0.999 * exact.manifest("join").count(PAIRS));
    Map<Integer, List<Neighbour>> all = lists(exact);
    lists(screened).forEach((pattern, list) -> assertTrue(all.get(pattern).containsAll(list)));
    assertTrue(allPairs().summary(manifest).contains("audited recall "));
  }

  @Test
  public void failedAuditWidensTheScreenAndJoinsAgain() throws IOException {
    List<PatternVector> vectors = clustered(400, WIDE, false);
    JoinStage tooNarrow =
        new JoinStage(null, true, (dimensions, threshold, recall, share) -> new Screen(32, 0.35));
    Result result = run(tooNarrow, vectors, Map.of("join.threshold", "0.6"));
    Manifest manifest = result.manifest("join");
    assertTrue(manifest.count(FAILED_AUDITS) > 0);
    assertEquals(32 << manifest.count(FAILED_AUDITS), manifest.count(SCREEN_WIDTH));
    assertTrue(manifest.count(AUDITED_PAIRS_FOUND) >= 0.999 * manifest.count(AUDITED_PAIRS));
    assertEquals(
        manifest.count(PAIRS), lists(result).values().stream().mapToLong(List::size).sum());
  }

  @Test
  public void screenedResultDoesNotDependOnSplitsReducersOrBlocks() throws IOException {
    List<PatternVector> vectors = clustered(1500, WIDE, true);
    // So low a recall makes the screen lose pairs, which must be the same ones.
    Map<String, String> settings =
        new HashMap<>(Map.of("join.threshold", "0.6", "join.recall", "0.8", "join.top", "9"));
    settings.putAll(Map.of("join.block-size", "5000", "run.reducers", "1"));
    Result whole = run(new JoinStage(), vectors, settings);
    settings.putAll(
        Map.of("join.block-size", "401", "run.reducers", "3", "run.split-bytes", "300000"));
    Result split = run(new JoinStage(), vectors, settings);
    assertTrue(
        whole.manifest("join").count(AUDITED_PAIRS_FOUND)
            < whole.manifest("join").count(AUDITED_PAIRS));
    assertEquals(lists(whole), lists(split));
    assertEquals(whole.manifest("join").counters(), split.manifest("join").counters());
    for (FileStatus part : AvroFolders.files(split.conf(), split.folder(JoinStage.NEIGHBOURS))) {
      List<Integer> ids = new ArrayList<>();
      try (var records = AvroFolders.open(split.conf(), part.getPath(), Neighbours.class)) {
        records.forEach(list -> ids.add(list.getPattern()));
      }
      assertEquals(ids.stream().sorted().toList(), ids);
    }
  }

  private static JoinStage allPairs() {
    return new JoinStage(null, true, Screen::choose);
  }

  private void assertBruteForce(
      List<PatternVector> vectors, int blockSize, double threshold, int top) throws IOException {
    Map<String, String> settings =
        Map.of(
            "join.recall",
            "1",
            "join.block-size",
            "" + blockSize,
            "join.threshold",
            "" + threshold,
            "join.top",
            "" + top);
    Map<Integer, List<Neighbour>> actual = lists(run(new JoinStage(), vectors, settings));
    for (PatternVector pattern : vectors) {
      List<Neighbour> expected =
          vectors.stream()
              .filter(other -> other != pattern)
              .map(other -> neighbour(pattern, other))
              .filter(neighbour -> neighbour.getCosine() >= threshold)
              .sorted(Comparator.comparing(Neighbour::getCosine).reversed())
              .limit(top)
              .toList();
      List<Neighbour> found = actual.getOrDefault(pattern.getPattern(), List.of());
      assertEquals(expected.size(), found.size());
      for (int i = 0; i < found.size(); i++) {
        assertEquals(expected.get(i).getOther(), found.get(i).getOther());
        assertEquals(expected.get(i).getInverse(), found.get(i).getInverse());
        assertEquals(expected.get(i).getCosine(), found.get(i).getCosine(), 1e-5);
      }
    }
  }

  private static Neighbour neighbour(PatternVector pattern, PatternVector other) {
    boolean rising = pattern.getPattern() < other.getPattern();
    float[] smaller = Vectors.decode((rising ? pattern : other).getValues());
    PatternVector larger = rising ? other : pattern;
    double direct = cosine(smaller, Vectors.decode(larger.getValues()));
    double inverse = cosine(smaller, Vectors.decode(larger.getInverseValues()));
    return new Neighbour(
        other.getPattern(),
        inverse > direct,
        (float) (inverse > direct ? inverse : direct),
        (float) (inverse > direct ? inverse : direct));
  }

  /** Not a number if a vector is zero or empty. */
  private static double cosine(float[] one, float[] other) {
    double dot =
        IntStream.range(0, other.length).mapToDouble(k -> (double) one[k] * other[k]).sum();
    return dot / Math.sqrt(Vectors.squaredLength(one) * Vectors.squaredLength(other));
  }

  private Result run(JoinStage stage, List<PatternVector> vectors, Map<String, String> settings)
      throws IOException {
    int dimensions = Vectors.decode(vectors.get(0).getValues()).length;
    return new GivenTable<>(SvdStage.VECTORS, vectors, 1, SvdCount.DIMENSIONS, dimensions)
        .feed(stage, settings, folder);
  }

  private static Map<Integer, List<Neighbour>> lists(Result result) throws IOException {
    Map<Integer, List<Neighbour>> lists = new TreeMap<>();
    result.forEach(
        JoinStage.NEIGHBOURS,
        list -> lists.put(list.getPattern(), List.copyOf(list.getNeighbours())));
    return lists;
  }

  /**
   * Groups of about 40 with cosines near 0.6, and weight that falls off as it does after an SVD.
   */
  private static List<PatternVector> clustered(int count, int dimensions, boolean inverses) {
    Random random = new Random(count);
    List<double[]> centres =
        Stream.generate(() -> random.doubles(dimensions, -1, 1).toArray())
            .limit(2 + count / 40)
            .toList();
    List<PatternVector> vectors = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      List<float[]> orders = new ArrayList<>();
      while (orders.size() < (inverses ? 2 : 1)) {
        double[] centre = centres.get(random.nextInt(centres.size()));
        float[] vector = new float[dimensions];
        for (int k = 0; k < dimensions; k++) {
          vector[k] =
              (float) ((centre[k] + 0.47 * random.nextGaussian()) * (i + 1) / Math.sqrt(k + 20));
        }
        orders.add(vector);
      }
      vectors.add(Vectors.record(i + i / 7 + 3, orders));
    }

    return vectors;
  }
}
