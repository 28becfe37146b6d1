package org.relmine.cli.export;

import com.google.common.collect.MinMaxPriorityQueue;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.relmine.avro.TrendCell;
import org.relmine.avro.TrendKey;
import org.relmine.core.InputException;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.tagger.TrendsStage;

/**
 * The most frequent technologies and effects, and the cells where they meet.
 *
 * @param rowTag the tag that stands for technologies, and likewise the columns' for effects
 */
public record TrendMap(
    String rowTag,
    String columnTag,
    List<TrendCell> rows,
    List<TrendCell> columns,
    Map<TrendKey, TrendCell> cells) {
  private static final Comparator<TrendCell> LARGEST =
      Comparator.comparingLong(TrendCell::getDocuments).reversed().thenComparing(TrendCell::getKey);

  public static TrendMap of(Result result, int mostRows, int mostColumns) throws IOException {
    List<TrendCell> rows = largest(result, TrendKey::getEffect, mostRows);
    List<TrendCell> columns = largest(result, TrendKey::getTechnology, mostColumns);
    String rowTag = TaggerSettings.ROWS.from(result);
    String columnTag = TaggerSettings.COLUMNS.from(result);
    if (rows.isEmpty()) {
      throw new InputException(
          "no document has the tag " + rowTag + " near the tag " + columnTag,
          "apply the tagger with trends.rows and trends.columns set to two of its tags");
    }
    Set<TrendKey> shown = new HashSet<>();
    rows.forEach(row -> columns.forEach(column -> shown.add(key(row, column))));
    Map<TrendKey, TrendCell> cells = new HashMap<>();
    result.forEach(
        TrendsStage.CELLS,
        cell -> {
          if (shown.contains(cell.getKey())) {
            cells.put(cell.getKey(), cell);
          }
        });
    return new TrendMap(rowTag, columnTag, rows, columns, cells);
  }

  private static List<TrendCell> largest(
      Result result, Function<TrendKey, String> otherSide, int most) throws IOException {
    Queue<TrendCell> largest = MinMaxPriorityQueue.orderedBy(LARGEST).maximumSize(most).create();
    result.forEach(
        TrendsStage.CELLS,
        cell -> {
          if (otherSide.apply(cell.getKey()).isEmpty()) {
            largest.add(cell);
          }
        });
    return largest.stream().sorted(LARGEST).toList();
  }

  private static TrendKey key(TrendCell row, TrendCell column) {
    return new TrendKey(row.getKey().getTechnology(), column.getKey().getEffect());
  }

  Optional<TrendCell> cell(TrendCell row, TrendCell column) {
    return Optional.ofNullable(cells.get(key(row, column)));
  }

  static String name(TrendCell heading) {
    return heading.getWordings().get(0);
  }

  /** A line for each cell and year. Documents without a date have an empty year. */
  public void writeCsv(Writer out) throws IOException {
    TableWriter csv =
        new TableWriter(
            ExportFormat.CSV, List.of("technology", "effect", "year", "documents"), out);
    for (TrendCell row : rows) {
      for (TrendCell column : columns) {
        cell(row, column)
            .map(TrendMap::byYear)
            .orElse(Map.of())
            .forEach((year, documents) -> csv.row(name(row), name(column), year, documents));
      }
    }
  }

  private static Map<String, Long> byYear(TrendCell cell) {
    Map<String, Long> years = new TreeMap<>(cell.getYears());
    long undated = cell.getDocuments() - years.values().stream().mapToLong(Long::longValue).sum();
    if (undated > 0) {
      years.put("", undated);
    }
    return years;
  }
}
