package org.relmine.core.evaluate;

import static org.junit.Assert.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.junit.Test;
import org.relmine.core.evaluate.PrecisionRecall.Point;

public class MeasuresTest {
  private final Random random = new Random(1);

  @Test
  public void aSmallRankingGivesWhatIsWorkedOutByHand() {
    PrecisionRecall ranking =
        new PrecisionRecall(
            new double[] {0.9, 0.5, 0.5, 0.0, -0.0},
            new boolean[] {true, false, true, true, false});
    assertEquals(
        List.of(new Point(0.9, 1, 1 / 3.0), new Point(0.5, 2 / 3.0, 2 / 3.0), new Point(0, 0.6, 1)),
        ranking.curve());
    assertEquals((1 + 2 / 3.0 + 0.6) / 3, ranking.averagePrecision(Bootstrap.once(5)), 1e-12);
    assertEquals(0.75, ranking.best().f1(), 1e-12);
    assertEquals(0, ranking.best().threshold(), 0);
  }

  @Test
  public void measuresOfCountedItemsEqualThoseOfTheItemsWrittenOut() {
    for (int round = 0; round < 100; round++) {
      double[] scores = random.ints(60, 0, 12).asDoubleStream().toArray();
      double[] grades = Arrays.stream(scores).map(score -> score + random.nextInt(9)).toArray();
      int[] copies = random.ints(60, 0, 4).toArray();
      int[] items =
          IntStream.range(0, 60)
              .flatMap(i -> IntStream.range(0, copies[i]).map(copy -> i))
              .toArray();
      boolean[] truth = new boolean[60];
      IntStream.range(0, 60).forEach(i -> truth[i] = grades[i] > 10);

      double meanPrecision =
          Arrays.stream(items)
              .filter(i -> truth[i])
              .mapToDouble(
                  i ->
                      Arrays.stream(items)
                          .filter(j -> scores[j] >= scores[i])
                          .map(j -> truth[j] ? 1 : 0)
                          .average()
                          .orElseThrow())
              .average()
              .orElseThrow();
      assertEquals(
          meanPrecision, new PrecisionRecall(scores, truth).averagePrecision(copies), 1e-12);
      assertEquals(
          new SpearmansCorrelation()
              .correlation(
                  Arrays.stream(items).mapToDouble(i -> scores[i]).toArray(),
                  Arrays.stream(items).mapToDouble(i -> grades[i]).toArray()),
          new Spearman(scores, grades).correlation(copies),
          1e-12);
    }
  }

  @Test
  public void theIntervalOfAMeanFollowsTheNumberOfGroupsAndDifferencesArePaired() {
    // Five equal items a group: they tell no more than one.
    double[] ofGroup = random.doubles(400).toArray();
    Bootstrap bootstrap =
        new Bootstrap(IntStream.range(0, 2000).mapToObj(i -> "g" + i / 5).toList());
    Bootstrap.Estimate mean = bootstrap.estimate(copies -> mean(ofGroup, copies));
    double halfWidth = 1.96 * Math.sqrt(1.0 / 12 / 400);
    assertEquals(Arrays.stream(ofGroup).average().orElseThrow(), mean.value(), 1e-12);
    assertEquals(mean.value() - halfWidth, mean.low(), halfWidth / 7);
    assertEquals(mean.value() + halfWidth, mean.high(), halfWidth / 7);
    Bootstrap.Estimate gain =
        bootstrap.estimate(copies -> mean(ofGroup, copies) + 0.001).minus(mean);
    assertEquals(0.001, gain.low(), 1e-9);
    assertEquals(0.001, gain.high(), 1e-9);
  }

  private static double mean(double[] ofGroup, int[] copies) {
    return IntStream.range(0, copies.length).mapToDouble(i -> copies[i] * ofGroup[i / 5]).sum()
        / Arrays.stream(copies).sum();
  }
}
