package org.relmine.cli.export;

import com.google.common.collect.MinMaxPriorityQueue;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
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

  /** The rows are those of the frequent technologies that have most in the columns shown. */
  private static final int CANDIDATES_PER_ROW = 10;

  public static TrendMap of(Result result, int mostRows, int mostColumns) throws IOException {
    List<TrendCell> rows = largest(result, TrendKey::getEffect, CANDIDATES_PER_ROW * mostRows);
    List<TrendCell> columns = largest(result, TrendKey::getTechnology, mostColumns);
    String rowTag = TaggerSettings.ROWS.from(result);
    String columnTag = TaggerSettings.COLUMNS.from(result);
    if (rows.isEmpty()) {
      throw new InputException(
          "no document has the tag " + rowTag + " near the tag " + columnTag,
          "apply the tagger with trends.rows and trends.columns set to two of its tags");
    }
    Set<String> technologies =
        rows.stream().map(row -> row.getKey().getTechnology()).collect(Collectors.toSet());
    Set<String> effects =
        columns.stream().map(column -> column.getKey().getEffect()).collect(Collectors.toSet());
    Map<TrendKey, TrendCell> cells = new HashMap<>();
    result.forEach(
        TrendsStage.CELLS,
        cell -> {
          if (technologies.contains(cell.getKey().getTechnology())
              && effects.contains(cell.getKey().getEffect())) {
            cells.put(cell.getKey(), cell);
          }
        });
    Map<String, Long> sums =
        cells.values().stream()
            .collect(
                Collectors.toMap(
                    c -> c.getKey().getTechnology(), TrendCell::getDocuments, Long::sum));
    ToLongFunction<TrendCell> sum = row -> sums.getOrDefault(row.getKey().getTechnology(), 0L);
    List<TrendCell> fullest =
        rows.stream()
            .filter(row -> sum.applyAsLong(row) > 0)
            .sorted(Comparator.comparingLong(sum).reversed())
            .limit(mostRows)
            .toList();
    return new TrendMap(rowTag, columnTag, fullest, columns, cells);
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
