package org.relmine.cli.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.relmine.avro.TrendCell;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendQuote;
import org.relmine.cli.plot.Templates;
import org.relmine.core.tag.trend.TrendTally;

/** A trend map as one HTML page that loads nothing else. */
public final class TrendPage {
  private final TrendMap map;
  private final List<String> years;
  private final long largest;

  public TrendPage(TrendMap map) {
    this.map = map;
    IntSummaryStatistics dated =
        map.cells().values().stream()
            .flatMap(cell -> cell.getYears().keySet().stream())
            .mapToInt(Integer::parseInt)
            .summaryStatistics();
    years =
        IntStream.rangeClosed(dated.getMin(), dated.getMax()).mapToObj(Integer::toString).toList();
    largest = map.cells().values().stream().mapToLong(TrendCell::getDocuments).max().orElse(1);
  }

  public String html() {
    return Templates.render(
        TrendPage.class,
        "trend-map.html.mustache",
        Map.of(
            "rowTag", map.rowTag(),
            "columnTag", map.columnTag(),
            "dated", !years.isEmpty(),
            "years", years,
            "yearCount", years.size(),
            "columns", map.columns().stream().map(TrendPage::heading).toList(),
            "rows", map.rows().stream().map(this::row).toList()));
  }

  private static Map<String, Object> heading(TrendCell heading) {
    return Map.of(
        "name", TrendMap.name(heading),
        "wordings", String.join(", ", heading.getWordings()),
        "documents", heading.getDocuments());
  }

  private Map<String, Object> row(TrendCell row) {
    List<Map<String, Object>> cells =
        map.columns().stream()
            .map(
                column ->
                    Map.<String, Object>of(
                        "cell",
                        map.cell(row, column).map(cell -> cell(cell, row, column)).stream()
                            .toList()))
            .toList();
    return Map.of("heading", heading(row), "cells", cells);
  }

  private Map<String, Object> cell(TrendCell cell, TrendCell row, TrendCell column) {
    long peak = cell.getYears().values().stream().max(Long::compare).orElse(1L);
    List<Map<String, Object>> bars = new ArrayList<>();
    new TreeMap<>(cell.getYears())
        .forEach(
            (year, count) ->
                bars.add(
                    Map.of(
                        "year",
                        year,
                        "count",
                        count,
                        "x",
                        years.indexOf(year),
                        "height",
                        (float) count / peak)));
    return Map.of(
        "row", heading(row),
        "column", heading(column),
        "documents", cell.getDocuments(),
        "heat", (float) Math.sqrt((double) cell.getDocuments() / largest),
        "bars", bars,
        "cut", cell.getEvidence().size() < cell.getDocuments(),
        "listed", cell.getEvidence().size(),
        "evidence", cell.getEvidence().stream().map(TrendPage::evidence).toList());
  }

  private static Map<String, Object> evidence(TrendEvidence evidence) {
    Map<String, List<TrendQuote>> bySentence =
        evidence.getQuotes().stream()
            .collect(
                Collectors.groupingBy(
                    TrendQuote::getSentence, LinkedHashMap::new, Collectors.toList()));
    return Map.of(
        "document", evidence.getDocument(),
        "date", evidence.getDated(),
        "year", TrendTally.year(evidence.getDated()).orElse(""),
        "sentences",
            bySentence.values().stream().map(quotes -> Map.of("pieces", pieces(quotes))).toList());
  }

  /** One sentence, cut into its plain and marked parts. */
  private static List<Map<String, String>> pieces(List<TrendQuote> quotes) {
    String text = quotes.get(0).getSentence();
    List<Map<String, String>> pieces = new ArrayList<>();
    int done = 0;
    for (TrendQuote quote :
        quotes.stream().sorted(Comparator.comparingInt(TrendQuote::getStart)).toList()) {
      int start = Math.max(done, quote.getStart());
      int end = Math.max(done, quote.getEnd());
      pieces.add(
          Map.of("plain", text.substring(done, start), "marked", text.substring(start, end)));
      done = end;
    }
    pieces.add(Map.of("plain", text.substring(done), "marked", ""));
    return pieces;
  }
}
