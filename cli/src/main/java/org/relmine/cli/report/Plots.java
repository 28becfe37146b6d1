package org.relmine.cli.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.relmine.cli.plot.Axis;
import org.relmine.cli.plot.LinePlot;
import org.relmine.cli.plot.Series;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.settings.PhraseSettings;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.SvdSettings;
import org.relmine.workflows.phrases.PhrasesStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.svd.SvdStage;

/** The plots that help to choose thresholds, each with what it means and with examples. */
final class Plots {
  /** A plot as the page's template reads it. The SVG is markup, and the rest is text. */
  record Plot(String heading, String advice, String svg, List<Map<String, Object>> examples) {}

  private Plots() {}

  static List<Plot> of(Result result, Similarities similarities) throws IOException {
    List<Plot> plots = new ArrayList<>(List.of(similarity(result, similarities.nearestLeaders())));
    if (result.has(SvdStage.SPECTRUM.stage())) {
      plots.add(spectrum(result));
    }
    plots.add(phrases(result));
    return plots;
  }

  private static Plot similarity(Result result, Histogram nearest) {
    return new Plot(
        "Which wordings join a relation?",
        "A wording needs a score of at least relations.threshold="
            + RelationSettings.THRESHOLD.text(result)
            + " to join a more frequent one with another main word; the most frequent need more. Raise it if the examples just above it differ in meaning, and lower it if those below agree.",
        draw(
            "Similarity",
            "Score with the nearest leading wording",
            "Wordings",
            List.of(nearest.series("Wordings")),
            List.of(RelationSettings.THRESHOLD.from(result))),
        nearest.examples());
  }

  private static Plot spectrum(Result result) throws IOException {
    List<Series.Point> values =
        result.readAll(SvdStage.SPECTRUM).stream()
            .map(value -> new Series.Point(value.getCoordinate() + 1, value.getValue()))
            .toList();
    return new Plot(
        "How many dimensions?",
        "The vectors have svd.rank="
            + SvdSettings.RANK.text(result)
            + " dimensions. If the values are near zero well before the end, a lower rank is quicker and loses nothing. If they are still high, a higher rank tells more wordings apart.",
        draw(
            "Spectrum",
            "Dimension",
            "Singular value",
            List.of(new Series("Values", values)),
            List.of()),
        List.of());
  }

  private static Plot phrases(Result result) throws IOException {
    List<Histogram> passes =
        Stream.generate(() -> new Histogram(1, 2)).limit(PhraseSettings.PASSES).toList();
    result.forEach(
        PhrasesStage.CANDIDATES,
        bigram -> {
          Histogram pass = passes.get(bigram.getPass() - 1);
          pass.add(bigram.getScore());
          if (bigram.getPass() == 1) {
            pass.offer(
                bigram.getScore(),
                bigram.getCount(),
                () -> PhraseJoiner.join(bigram.getLeft(), bigram.getRight()));
          }
        });
    return new Plot(
        "Which nouns form a phrase?",
        "Each pass joins the neighbouring nouns that score above its number in phrases.thresholds="
            + PhraseSettings.THRESHOLDS.text(result)
            + ". Raise them if the examples just above are no fixed terms. The examples are from the first pass.",
        draw(
            "Phrase scores",
            "Score",
            "Noun bigrams",
            IntStream.range(0, passes.size())
                .mapToObj(i -> passes.get(i).series("Pass " + (i + 1)))
                .toList(),
            PhraseSettings.THRESHOLDS.from(result)),
        passes.get(0).examples());
  }

  /** Each threshold is an upright line. With nothing to draw, the SVG is empty. */
  private static String draw(
      String title, String xLabel, String yLabel, List<Series> lines, List<Double> thresholds) {
    List<Series.Point> points = lines.stream().flatMap(line -> line.points().stream()).toList();
    if (points.isEmpty()) {
      return "";
    }
    double top = points.stream().mapToDouble(Series.Point::y).max().orElseThrow();
    var across =
        Stream.concat(points.stream().map(Series.Point::x), thresholds.stream())
            .mapToDouble(x -> x)
            .summaryStatistics();
    Stream<Series> marks =
        thresholds.stream()
            .distinct()
            .map(
                at ->
                    new Series(
                        "Threshold " + at,
                        List.of(new Series.Point(at, 0), new Series.Point(at, top))));
    return new LinePlot(
            title,
            new Axis(xLabel, across.getMin(), across.getMax()),
            new Axis(yLabel, 0, top),
            Stream.concat(lines.stream(), marks).toList())
        .svg();
  }
}
