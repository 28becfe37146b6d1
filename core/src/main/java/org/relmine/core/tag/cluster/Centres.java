package org.relmine.core.tag.cluster;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.relmine.avro.Centre;
import org.relmine.core.settings.TaggerSettings.Middle;
import org.relmine.core.tag.Sparse;

/** Finds the cluster that a document or a word is nearest to. Threads share it. */
public final class Centres {
  /** Stands for no cluster, and for the rules that all clusters share. */
  public static final int NONE = -1;

  /** The lighter features of a mean change no choice. */
  private static final int MAX_FEATURES = 5000;

  /** A cluster's threshold is this share of the similarity that 95% of its members reach. */
  private static final double THRESHOLD_SHARE = 0.6;

  private final List<Centre> centres;
  private final Postings index;

  public Centres(List<Centre> centres) {
    this.centres = centres;
    index = new Postings(centres.stream().map(centre -> Sparse.of(centre.getVector())).toList());
  }

  /** The centre of each cluster. The clusters are numbered from 0, and none is empty. */
  static List<Centre> of(List<Sparse> units, int[] clusters, Middle middle) {
    List<List<Sparse>> groups = new ArrayList<>();
    for (int i = 0; i < clusters.length; i++) {
      while (groups.size() <= clusters[i]) {
        groups.add(new ArrayList<>());
      }
      groups.get(clusters[i]).add(units.get(i));
    }
    return groups.stream().map(members -> centre(members, middle)).toList();
  }

  private static Centre centre(List<Sparse> members, Middle middle) {
    Int2DoubleMap sum = sum(members);
    if (middle == Middle.MEDOID) {
      sum = sum(List.of(heaviest(members, sum)));
    } else if (sum.size() > MAX_FEATURES) {
      double[] values = sum.values().toDoubleArray();
      Arrays.sort(values);
      double least = values[values.length - MAX_FEATURES];
      sum.values().removeIf(value -> value < least);
    }
    Sparse vector = Sparse.unit(sum);
    Int2DoubleMap unit = sum(List.of(vector));
    double[] similarities = members.stream().mapToDouble(m -> dot(m, unit)).sorted().toArray();
    return new Centre(
        vector.stored(), (float) (THRESHOLD_SHARE * similarities[similarities.length / 20]));
  }

  /** The member with the highest mean similarity to the others. */
  private static Sparse heaviest(List<Sparse> members, Int2DoubleMap sum) {
    double[] dots = members.stream().mapToDouble(member -> dot(member, sum)).toArray();
    return members.get(Doubles.indexOf(dots, Doubles.max(dots)));
  }

  static Int2DoubleMap sum(List<Sparse> vectors) {
    Int2DoubleOpenHashMap sum = new Int2DoubleOpenHashMap();
    for (Sparse vector : vectors) {
      for (int i = 0; i < vector.hashes().length; i++) {
        sum.addTo(vector.hashes()[i], vector.values()[i]);
      }
    }
    return sum;
  }

  static double dot(Sparse vector, Int2DoubleMap other) {
    double dot = 0;
    for (int i = 0; i < vector.hashes().length; i++) {
      dot += vector.values()[i] * other.get(vector.hashes()[i]);
    }
    return dot;
  }

  public int size() {
    return centres.size();
  }

  /** The cosine with each centre. */
  float[] similarities(Sparse unit) {
    float[] similarities = new float[centres.size()];
    for (int i = 0; i < unit.hashes().length; i++) {
      index.add(unit.hashes()[i], unit.values()[i], similarities);
    }
    return similarities;
  }

  /** The nearest cluster if it is nearer than the threshold, or than its own if none is given. */
  public int nearest(Sparse unit, OptionalDouble threshold) {
    float[] similarities = similarities(unit);
    int nearest = Floats.indexOf(similarities, Floats.max(similarities));
    return similarities[nearest] > threshold.orElse(centres.get(nearest).getThreshold())
        ? nearest
        : NONE;
  }
}
