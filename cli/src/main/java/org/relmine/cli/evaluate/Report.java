package org.relmine.cli.evaluate;

import static org.relmine.workflows.graph.Summaries.format;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.relmine.cli.evaluate.Evaluation.Measures;
import org.relmine.cli.export.ExportFormat;
import org.relmine.cli.export.TableWriter;
import org.relmine.cli.plot.Axis;
import org.relmine.cli.plot.LinePlot;
import org.relmine.cli.plot.Series;
import org.relmine.core.evaluate.Bootstrap.Estimate;
import org.relmine.core.evaluate.PrecisionRecall.Point;

/** An evaluation as tables and as a plot. */
public record Report(Evaluation evaluation) {
  private static final int RECALL_STEPS = 10;

  /** The plot leaves out points that are closer than this in recall. */
  private static final double PLOT_STEP = 0.01;

  public void print(PrintWriter out) {
    out.println(evaluation.scope());
    Map<String, Function<Measures, String>> columns = new LinkedHashMap<>();
    columns.put("coverage", result -> number(result.coverage()));
    addEstimate(columns, "AP", Measures::averagePrecision);
    columns.put("AP of all", result -> number(result.overAllPairs()));
    if (evaluation.results().get(0).spearman().isPresent()) {
      addEstimate(columns, "Spearman", result -> result.spearman().orElseThrow());
    }
    table(columns, out);

    columns.clear();
    columns.put("best threshold", result -> format("%.5f", result.ranking().best().threshold()));
    columns.put("precision", result -> number(result.ranking().best().precision()));
    columns.put("recall", result -> number(result.ranking().best().recall()));
    columns.put("F1", result -> number(result.ranking().best().f1()));
    table(columns, out);

    columns.clear();
    for (int step = 1; step <= RECALL_STEPS; step++) {
      double recall = (double) step / RECALL_STEPS;
      columns.put(
          (step == 1 ? "precision at recall " : "") + recall,
          result -> number(precisionAt(recall, result)));
    }
    table(columns, out);
  }

  /** Every point of every curve, as TSV. */
  public void writeCurves(Writer out) throws IOException {
    TableWriter table =
        new TableWriter(
            ExportFormat.TSV, List.of("result", "threshold", "precision", "recall"), out);
    for (Measures result : evaluation.results()) {
      for (Point point : result.ranking().curve()) {
        table.row(
            result.name(),
            new BigDecimal(format("%.5f", point.threshold())),
            point.precision(),
            point.recall());
      }
    }
  }

  public String svg() {
    return new LinePlot(
            "Precision and recall",
            new Axis("Recall", 0, 1),
            new Axis("Precision", 0, 1),
            evaluation.results().stream().map(Report::steps).toList())
        .svg();
  }

  /** Steps, because a slope across tied scores would show precisions that no threshold gives. */
  private static Series steps(Measures result) {
    List<Series.Point> corners = new ArrayList<>();
    double reached = 0;
    for (Point point : result.ranking().curve()) {
      if (reached < 1 && point.recall() >= Math.min(1, reached + PLOT_STEP)) {
        corners.add(new Series.Point(reached, point.precision()));
        corners.add(new Series.Point(point.recall(), point.precision()));
        reached = point.recall();
      }
    }
    return new Series(
        result.name() + " (AP " + number(result.averagePrecision().value()) + ")", corners);
  }

  private void addEstimate(
      Map<String, Function<Measures, String>> columns,
      String name,
      Function<Measures, Estimate> measure) {
    columns.put(name + " (95% interval)", result -> interval(measure.apply(result)));
    Measures first = evaluation.results().get(0);
    if (evaluation.results().size() > 1) {
      columns.put(
          name + " less the first's",
          result ->
              result.name().equals(first.name())
                  ? ""
                  : interval(measure.apply(result).minus(measure.apply(first))));
    }
  }

  private static double precisionAt(double recall, Measures result) {
    return result.ranking().curve().stream()
        .filter(point -> point.recall() >= recall)
        .findFirst()
        .orElseThrow()
        .precision();
  }

  private void table(Map<String, Function<Measures, String>> columns, PrintWriter out) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of("result"), columns.keySet().stream()).toList());
    for (Measures result : evaluation.results()) {
      rows.add(
          Stream.concat(
                  Stream.of(result.name()),
                  columns.values().stream().map(cell -> cell.apply(result)))
              .toList());
    }
    out.println();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        int column = i;
        int width = rows.stream().mapToInt(any -> any.get(column).length()).max().orElseThrow();
        String padding = " ".repeat(width - row.get(i).length());
        line.append(i == 0 ? row.get(i) + padding : "  " + padding + row.get(i));
      }
      out.println(line);
    }
  }

  private static String interval(Estimate estimate) {
    return format(
        "%s (%s to %s)", number(estimate.value()), number(estimate.low()), number(estimate.high()));
  }

  private static String number(double value) {
    return Double.isNaN(value) ? "none" : format("%.3f", Math.round(1000 * value) / 1000.0);
  }
}
