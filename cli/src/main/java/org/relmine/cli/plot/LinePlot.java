package org.relmine.cli.plot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Lines on two axes with a legend, as an SVG that stands alone or inside an HTML page. */
public record LinePlot(String title, Axis x, Axis y, List<Series> series) {
  private static final int WIDTH = 480;
  private static final int HEIGHT = 360;
  private static final int MARGIN = 100;
  private static final int LEGEND_LINE = 20;
  private static final int LETTER_WIDTH = 8;

  /** A line with more points than this has no dots. */
  private static final int MOST_DOTS = 25;

  /** Okabe and Ito's colours, which stay apart for colour-blind readers. */
  private static final List<String> COLOURS =
      List.of("#000000", "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9");

  /** Neighbours differ in their dashes too, so that a line shows through one that covers it. */
  private static final List<String> DASHES = List.of("none", "8 4", "2 3");

  public String svg() {
    int longestName = series.stream().mapToInt(line -> line.name().length()).max().orElse(0);
    return Templates.render(
        LinePlot.class,
        "line-plot.svg.mustache",
        Map.of(
            "width", WIDTH + 2 * MARGIN + LETTER_WIDTH * longestName,
            "height", Math.max(HEIGHT, LEGEND_LINE * series.size()) + MARGIN,
            "title", title,
            "xLabel", x.label(),
            "yLabel", y.label(),
            "xTicks", ticks(x, this::across),
            "yTicks", ticks(y, this::down),
            "lines", IntStream.range(0, series.size()).mapToObj(this::line).toList()));
  }

  private Map<String, Object> line(int index) {
    List<Map<String, Double>> points =
        series.get(index).points().stream()
            .map(point -> Map.of("x", across(point.x()), "y", down(point.y())))
            .toList();
    return Map.of(
        "name", series.get(index).name(),
        "colour", COLOURS.get(index % COLOURS.size()),
        "dashes", DASHES.get(index % DASHES.size()),
        "legendY", LEGEND_LINE * index + LEGEND_LINE / 2,
        "path", points.stream().map(p -> p.get("x") + "," + p.get("y")).collect(joining(" ")),
        "dots", points.size() <= MOST_DOTS ? points : List.of());
  }

  private static List<Map<String, Object>> ticks(Axis axis, DoubleUnaryOperator place) {
    return axis.ticks().stream()
        .map(
            tick ->
                Map.<String, Object>of(
                    "at", place.applyAsDouble(tick.doubleValue()), "text", tick.toPlainString()))
        .toList();
  }

  private double across(double value) {
    return Math.round(10 * WIDTH * x.share(value)) / 10.0;
  }

  private double down(double value) {
    return Math.round(10 * HEIGHT * (1 - y.share(value))) / 10.0;
  }
}
