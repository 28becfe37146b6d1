package org.relmine.core.tag.cluster;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.relmine.avro.Clustering;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.settings.TaggerSettings.Method;
import org.relmine.core.settings.TaggerSettings.Middle;
import org.relmine.core.tag.Sparse;

/**
 * Divides unit vectors by cutting in two the cluster that gains most, again and again. A cut is
 * made by k-means on cosines, or by pLSI with two aspects. Memory is linear in the vectors'
 * non-zeros.
 */
public final class Bisection {
  private static final int ROUNDS = 10;
  private static final int TRIALS = 8;

  /** Cuts are tried several times among fewer vectors than this, as documents are. */
  private static final int FEW = 20_000;

  /** A way to cut a cluster, and what it adds to the members' similarity to their centres. */
  private record Cut(List<int[]> halves, double gain) {}

  private final List<Sparse> units;
  private final Method method;
  private final Middle middle;
  private final Random random;
  private final int[][] columns;

  /** For each of the two sides, a value for every column. */
  private final float[][] sides;

  /** For pLSI, each column's probability under the two aspects. */
  private final float[][] aspects;

  private final List<int[]> clusters = new ArrayList<>();

  /** The best cut of each of the first clusters. */
  private final List<Cut> cuts = new ArrayList<>();

  public Bisection(List<Sparse> units, Setting.Source settings) {
    this.units = units;
    method = TaggerSettings.METHOD.from(settings);
    middle = TaggerSettings.CENTRE.from(settings);
    random = new Random(RunSettings.SEED.from(settings));
    Int2IntMap numbers = new Int2IntOpenHashMap();
    columns = new int[units.size()][];
    for (int unit = 0; unit < columns.length; unit++) {
      columns[unit] = units.get(unit).hashes().clone();
      for (int i = 0; i < columns[unit].length; i++) {
        columns[unit][i] =
            numbers.computeIfAbsent(columns[unit][i], (int unused) -> numbers.size());
      }
    }
    sides = new float[2][numbers.size()];
    aspects = new float[2][numbers.size()];
    clusters.add(IntStream.range(0, units.size()).toArray());
  }

  /** Goes on from the last call until there are this many clusters, or none can be cut. */
  public Clustering into(int count) {
    while (clusters.size() < count) {
      while (cuts.size() < clusters.size()) {
        cuts.add(bestCut(clusters.get(cuts.size())));
      }
      Cut best = Collections.max(cuts, Comparator.comparingDouble(Cut::gain));
      if (best.gain() == 0) {
        break;
      }
      int cut = cuts.indexOf(best);
      cuts.remove(cut);
      clusters.remove(cut);
      clusters.addAll(best.halves());
    }
    int[] members = new int[units.size()];
    for (int c = 0; c < clusters.size(); c++) {
      for (int unit : clusters.get(c)) {
        members[unit] = c;
      }
    }
    return new Clustering(count, Centres.of(units, members, middle), IntList.of(members));
  }

  private Cut bestCut(int[] members) {
    int[] used = usedColumns(members);
    double whole = gather(members, new float[members.length], used);
    Cut best = new Cut(List.of(), 0);
    // Among many vectors, further trials are only for when the first left a side empty.
    for (int trial = 0; trial < TRIALS && (best.gain() == 0 || units.size() < FEW); trial++) {
      float[] shares = method == Method.KMEANS ? kMeans(members, used) : plsi(members, used);
      IntList[] halves = {new IntArrayList(), new IntArrayList()};
      for (int i = 0; i < shares.length; i++) {
        shares[i] = Math.round(shares[i]);
        halves[(int) shares[i]].add(members[i]);
      }
      double gain = gather(members, shares, used) - whole;
      if (gain > best.gain() && !halves[0].isEmpty() && !halves[1].isEmpty()) {
        best = new Cut(List.of(halves[0].toIntArray(), halves[1].toIntArray()), gain);
      }
    }
    return best;
  }

  private int[] usedColumns(int[] members) {
    BitSet used = new BitSet();
    Arrays.stream(members).forEach(unit -> Arrays.stream(columns[unit]).forEach(used::set));
    return used.stream().toArray();
  }

  /** For each member, 1 if it goes to the second side and else 0. */
  private float[] kMeans(int[] members, int[] used) {
    float[] shares = new float[members.length];
    gather(
        random.ints(2, 0, members.length).map(i -> members[i]).toArray(), new float[] {0, 1}, used);
    for (int round = 0; round < ROUNDS; round++) {
      float[] before = shares.clone();
      for (int i = 0; i < members.length; i++) {
        shares[i] = dot(members[i], sides[1]) > dot(members[i], sides[0]) ? 1 : 0;
      }
      if (Arrays.equals(before, shares)) {
        break;
      }
      gather(members, shares, used);
    }
    return shares;
  }

  /** For each member, the probability of the second aspect, by expectation maximisation. */
  private float[] plsi(int[] members, int[] used) {
    float[] shares = new float[members.length];
    // Each aspect starts from all members, and leans to those that are like a random one.
    int seed = members[random.nextInt(members.length)];
    gather(new int[] {seed}, new float[] {1}, used);
    double mean = Arrays.stream(members).mapToDouble(m -> dot(m, sides[1])).average().orElse(0);
    for (int i = 0; i < shares.length; i++) {
      shares[i] = dot(members[i], sides[1]) > mean ? 0.9f : 0.1f;
    }
    gather(members, shares, used);
    for (int round = 0; round < ROUNDS; round++) {
      reestimate(members, used, shares);
    }
    return shares;
  }

  /** One round: the sides hold each aspect's weights of the columns, before and after. */
  private void reestimate(int[] members, int[] used, float[] shares) {
    for (int side = 0; side < 2; side++) {
      float[] weights = sides[side];
      double total = Arrays.stream(used).mapToDouble(column -> weights[column]).sum();
      for (int column : used) {
        aspects[side][column] = (float) (weights[column] / total) + Float.MIN_NORMAL;
        weights[column] = 0;
      }
    }
    for (int i = 0; i < members.length; i++) {
      float[] values = units.get(members[i]).values();
      float all = Float.MIN_NORMAL;
      float explained = 0;
      for (int k = 0; k < values.length; k++) {
        int column = columns[members[i]][k];
        double second = (double) shares[i] * aspects[1][column];
        float part =
            (float) (values[k] * second / (second + (1.0 - shares[i]) * aspects[0][column]));
        sides[0][column] += values[k] - part;
        sides[1][column] += part;
        all += values[k];
        explained += part;
      }
      shares[i] = explained / all;
    }
  }

  /** Makes each side the unit mean of its shares, and gives the members' total similarity. */
  private double gather(int[] members, float[] shares, int[] used) {
    double fit = 0;
    for (int side = 0; side < 2; side++) {
      float[] sum = sides[side];
      Arrays.stream(used).forEach(column -> sum[column] = 0);
      for (int i = 0; i < members.length; i++) {
        float share = side == 1 ? shares[i] : 1 - shares[i];
        float[] values = units.get(members[i]).values();
        for (int k = 0; share > 0 && k < values.length; k++) {
          sum[columns[members[i]][k]] += share * values[k];
        }
      }
      double length = Math.sqrt(Arrays.stream(used).mapToDouble(c -> sum[c] * sum[c]).sum());
      Arrays.stream(used).forEach(column -> sum[column] /= (float) Math.max(length, 1e-9));
      fit += length;
    }
    return fit;
  }

  private float dot(int unit, float[] side) {
    float[] values = units.get(unit).values();
    float dot = 0;
    for (int k = 0; k < values.length; k++) {
      dot += values[k] * side[columns[unit][k]];
    }
    return dot;
  }
}
