package org.relmine.core.vector;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import org.relmine.avro.Feature;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.FeatureKind;
import org.relmine.avro.PatternRow;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.settings.PmiSettings;
import org.relmine.core.settings.Setting;

/**
 * Turns counts into a part of a matrix row, against exact marginals. Holds 40 bytes per feature.
 *
 * <p>With inverses, the matrix is taken to hold each pattern in both argument orders: a feature and
 * its mirror image share one marginal and have adjacent columns.
 */
public final class RowWeigher {
  private static final double SUPPORT_EXPONENT = 0.12;

  private final Long2IntMap ids = new Long2IntOpenHashMap();
  private final LongArrayList marginals = new LongArrayList();
  private final ToLongFunction<FeatureKind> totals;
  private final boolean inverses;
  private final boolean context;
  private final boolean pmi;
  private final List<Double> lengths;
  private final double shrinkage;

  /** The totals are the sums of each kind's counts over all patterns. */
  public RowWeigher(Setting.Source settings, ToLongFunction<FeatureKind> totals) {
    this.totals = totals;
    inverses = CountSettings.INVERSES.from(settings);
    context = CountSettings.CONTEXT.from(settings);
    pmi = PmiSettings.MEASURE.from(settings) == PmiSettings.Measure.PMI;
    lengths = PmiSettings.WEIGHTS.from(settings);
    shrinkage = PmiSettings.SHRINKAGE.from(settings);
  }

  /** Features must come in the order of their ids. */
  public void add(Feature feature) {
    ids.put(feature.getFeature(), marginals.size());
    marginals.add(feature.getCount());
  }

  public PatternRow weigh(FeatureCounts counts) {
    PatternRow row =
        emptyRow(counts.getPattern(), counts.getKind() == FeatureKind.CUE ? 0 : counts.getTotal());
    long total = totals.applyAsLong(counts.getKind()) * (inverses ? 2 : 1);
    double squares = 0;
    for (int i = 0; i < counts.getFeatures().size(); i++) {
      long feature = counts.getFeatures().get(i);
      long count = counts.getCounts().get(i);
      int id = ids.getOrDefault(Features.marginalOf(feature, inverses), -1);
      if (id < 0) {
        continue;
      }
      double weight =
          pmi
              ? Association.discountedPmi(count, 0, counts.getTotal(), marginals.getLong(id), total)
              : (double) count;
      if (weight > 0) {
        int column = inverses ? 2 * id + (int) (feature & 1) : id;
        row.getColumns().add(column);
        row.getWeights().add((float) weight);
        if (inverses) {
          row.getInverseColumns().add(column ^ 1);
        }
        squares += weight * weight;
      }
    }
    if (context) {
      double scale =
          length(counts.getKind(), lengths)
              / Math.sqrt(squares + (counts.getKind() == FeatureKind.CUE ? 0 : shrinkage));
      row.getWeights().replaceAll(weight -> (float) (weight * scale));
    }
    return row;
  }

  /**
   * Puts a pattern's parts together, in an order that does not depend on the shuffle. With context,
   * every part has a fixed length; the row is then lengthened a little with its support, so that
   * the SVD spends its rank on the patterns that it can learn from.
   */
  public static PatternRow combine(List<PatternRow> parts, Setting.Source settings) {
    boolean context = CountSettings.CONTEXT.from(settings);
    long mentions = parts.stream().mapToLong(PatternRow::getMentions).max().orElseThrow();
    double scale = context ? StrictMath.pow((double) mentions, SUPPORT_EXPONENT) : 1;
    PatternRow row = emptyRow(parts.get(0).getPattern(), mentions);
    parts.stream()
        .filter(part -> !part.getColumns().isEmpty())
        .sorted(Comparator.comparing(part -> part.getColumns().get(0)))
        .forEach(
            part -> {
              row.getColumns().addAll(part.getColumns());
              part.getWeights().forEach(weight -> row.getWeights().add((float) (weight * scale)));
              row.getInverseColumns().addAll(part.getInverseColumns());
            });
    List<Double> lengths = PmiSettings.WEIGHTS.from(settings);
    DoubleStream sides =
        context
            ? Arrays.stream(FeatureKind.values()).mapToDouble(kind -> scale * length(kind, lengths))
            : row.getWeights().stream().mapToDouble(weight -> weight);
    row.setFullLength((float) Math.sqrt(sides.map(side -> side * side).sum()));
    return row;
  }

  private static PatternRow emptyRow(int pattern, long mentions) {
    return new PatternRow(
        pattern, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), mentions, 0f);
  }

  private static double length(FeatureKind kind, List<Double> lengths) {
    return switch (kind) {
      case PAIR -> lengths.get(0);
      case X_ENTITY, Y_ENTITY -> lengths.get(1);
      case CUE -> lengths.get(2);
    };
  }
}
