package org.relmine.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.relmine.avro.FeatureKind;
import org.relmine.avro.Mention;
import org.relmine.core.vector.Features;

/** Counts and weights by brute force, in memory, from the paper's equation 4. */
final class MatrixReference {
  /** One pattern's features of one kind. */
  record Row(int pattern, FeatureKind kind) {}

  static final double SHRINKAGE = 3;

  final Map<Row, Map<Long, Long>> cells = new HashMap<>();
  private final Map<Long, Long> marginals = new HashMap<>();
  private final boolean paper;

  MatrixReference(List<Mention> mentions, Map<String, Integer> patternIds, boolean paper) {
    this.paper = paper;
    for (Mention mention : mentions) {
      Integer pattern = patternIds.get(mention.getPhrasing().getKey());
      long x = mention.getX().getEntity();
      long y = mention.getY().getEntity();
      if (pattern != null && mention.getPairVotes()) {
        add(pattern, FeatureKind.PAIR, x < y ? (x << 31) + 2 * y : (y << 31) + 2 * x + 1);
      }
      if (pattern != null && !paper) {
        add(pattern, FeatureKind.X_ENTITY, (1L << 61) + 2 * x);
        add(pattern, FeatureKind.Y_ENTITY, (1L << 61) + 2 * y + 1);
        mention
            .getPhrasing()
            .getCues()
            .forEach(cue -> add(pattern, FeatureKind.CUE, Features.ofCue(cue)));
      }
    }
  }

  static <K extends Comparable<K>> List<Map.Entry<K, Long>> ranked(
      Map<K, Long> counts, long least) {
    return counts.entrySet().stream()
        .filter(entry -> entry.getValue() >= least)
        .sorted(Map.Entry.<K, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
        .toList();
  }

  List<Map.Entry<Long, Long>> features() {
    return ranked(marginals, paper ? 1 : 2);
  }

  long total(Row row) {
    return cells.get(row).values().stream().mapToLong(count -> count).sum();
  }

  /** A row with more features than counters keeps those above its total over the counters. */
  List<Map.Entry<Long, Long>> kept(Row row, int counters, int top) {
    long least = cells.get(row).size() > counters ? total(row) / counters + 1 : 1;
    return ranked(cells.get(row), least).stream().limit(top).toList();
  }

  /** The weights of each pattern that has any, by column. */
  Map<Integer, Map<Integer, Double>> weights(int counters, int top) {
    List<Long> columns = features().stream().map(Map.Entry::getKey).toList();
    Map<Integer, Map<Integer, Double>> weights = new HashMap<>();
    for (Row row : cells.keySet()) {
      double all =
          cells.keySet().stream()
              .filter(any -> any.kind() == row.kind())
              .mapToLong(this::total)
              .sum();
      Map<Integer, Double> part = new HashMap<>();
      for (Map.Entry<Long, Long> cell : kept(row, counters, top)) {
        long marginal = marginals.get(marginalKey(cell.getKey()));
        int id = columns.indexOf(marginalKey(cell.getKey()));
        double pmi = Math.log(cell.getValue() * all * (paper ? 1 : 2) / total(row) / marginal);
        if (id >= 0 && pmi > 0) {
          part.put(
              paper ? id : 2 * id + (int) (cell.getKey() % 2),
              pmi * PhraseReference.discount(cell.getValue(), total(row), marginal));
        }
      }
      double squares = part.values().stream().mapToDouble(w -> w * w).sum();
      double scale =
          paper
              ? 1
              : length(row) / Math.sqrt(squares + (row.kind() == FeatureKind.CUE ? 0 : SHRINKAGE));
      part.forEach(
          (column, weight) ->
              weights
                  .computeIfAbsent(row.pattern(), unused -> new HashMap<>())
                  .put(column, weight * scale));
    }
    return weights;
  }

  private double length(Row row) {
    double share = row.kind() == FeatureKind.PAIR ? 1 : row.kind() == FeatureKind.CUE ? 0.35 : 0.15;
    return share * Math.pow(total(new Row(row.pattern(), FeatureKind.X_ENTITY)), 0.12);
  }

  private void add(int pattern, FeatureKind kind, long feature) {
    cells
        .computeIfAbsent(new Row(pattern, kind), unused -> new HashMap<>())
        .merge(feature, 1L, Long::sum);
    marginals.merge(marginalKey(feature), 1L, Long::sum);
  }

  private long marginalKey(long feature) {
    return paper ? feature : feature - feature % 2;
  }
}
