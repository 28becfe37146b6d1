package org.relmine.cli.evaluate;

import com.google.common.primitives.Booleans;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.evaluate.Bootstrap;
import org.relmine.core.evaluate.Bootstrap.Estimate;
import org.relmine.core.evaluate.PrecisionRecall;
import org.relmine.core.evaluate.Spearman;
import org.relmine.workflows.graph.Summaries;

/** Measures one or more results on the labelled pairs that all of them cover. */
public final class Evaluation {
  /**
   * How one result did.
   *
   * @param coverage the share of all pairs that it could score
   * @param overAllPairs its average precision if the pairs that it cannot score are never found
   * @param spearman only for graded labels
   */
  record Measures(
      String name,
      double coverage,
      PrecisionRecall ranking,
      Estimate averagePrecision,
      double overAllPairs,
      Optional<Estimate> spearman) {}

  private final List<LabelledPair> pairs;
  private final int[] shared;
  private final boolean graded;
  private final double leastTrue;
  private final List<Measures> results = new ArrayList<>();

  /**
   * Takes each result's score of every pair, by the result's name.
   *
   * @param trueFrom the least label that counts as true; by default, any in the upper half of the
   *     scale
   */
  public Evaluation(
      List<LabelledPair> pairs, Map<String, double[]> scores, @Nullable Double trueFrom) {
    this.pairs = pairs;
    double[] grades = pairs.stream().mapToDouble(LabelledPair::grade).distinct().sorted().toArray();
    double middle = (grades[0] + grades[grades.length - 1]) / 2;
    graded = grades.length > 2;
    leastTrue =
        trueFrom != null
            ? trueFrom
            : Arrays.stream(grades).filter(grade -> grade > middle).findFirst().orElse(middle);
    requireBothKinds(
        all(),
        "the labels are all alike",
        "label some pairs as true and some as false"
            + (trueFrom == null ? "" : ", or change --true-from"));
    shared = covered(scores.values());
    if (shared.length == 0) {
      throw new InputException(
          "no labelled pair has both its wordings in "
              + (scores.size() == 1 ? "the result" : "every result"),
          "list the wordings with 'relmine export DIR patterns', or get pairs with --candidates");
    }
    requireBothKinds(
        shared,
        "the " + shared.length + " pairs that can be scored have like labels",
        "label more pairs, such as those from --candidates");
    Bootstrap bootstrap =
        new Bootstrap(Arrays.stream(shared).mapToObj(i -> pairs.get(i).pattern()).toList());
    scores.forEach((name, its) -> results.add(measure(name, its, bootstrap)));
  }

  List<Measures> results() {
    return results;
  }

  /** What was measured, in a line. */
  String scope() {
    return Summaries.format(
        "%,d pairs, %,d of them true%s. Measured on the %,d that can be scored, %,d of them true.",
        pairs.size(),
        positives(all()),
        graded ? " (graded " + leastTrue + " or more)" : "",
        shared.length,
        positives(shared));
  }

  private Measures measure(String name, double[] scores, Bootstrap bootstrap) {
    int[] own = covered(List.of(scores));
    double found = (double) positives(own) / positives(all());
    double overAllPairs = found * ranking(scores, own).averagePrecision(Bootstrap.once(own.length));
    PrecisionRecall ranking = ranking(scores, shared);
    Optional<Estimate> spearman = Optional.empty();
    if (graded) {
      double[] grades = Arrays.stream(shared).mapToDouble(i -> pairs.get(i).grade()).toArray();
      spearman =
          Optional.of(bootstrap.estimate(new Spearman(pick(scores, shared), grades)::correlation));
    }
    return new Measures(
        name,
        (double) own.length / pairs.size(),
        ranking,
        bootstrap.estimate(ranking::averagePrecision),
        overAllPairs,
        spearman);
  }

  private PrecisionRecall ranking(double[] scores, int[] chosen) {
    return new PrecisionRecall(pick(scores, chosen), truth(chosen));
  }

  private static double[] pick(double[] scores, int[] chosen) {
    return Arrays.stream(chosen).mapToDouble(i -> scores[i]).toArray();
  }

  private int[] all() {
    return covered(List.of());
  }

  private int[] covered(Collection<double[]> scores) {
    return IntStream.range(0, pairs.size())
        .filter(i -> scores.stream().noneMatch(its -> Double.isNaN(its[i])))
        .toArray();
  }

  private boolean[] truth(int[] chosen) {
    return Booleans.toArray(
        Arrays.stream(chosen).mapToObj(i -> pairs.get(i).grade() >= leastTrue).toList());
  }

  private int positives(int[] chosen) {
    return Booleans.countTrue(truth(chosen));
  }

  private void requireBothKinds(int[] chosen, String cause, String remedy) {
    if (positives(chosen) == 0 || positives(chosen) == chosen.length) {
      throw new InputException(cause, remedy);
    }
  }
}
