package org.relmine.core.tag.cluster;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.relmine.avro.Centre;
import org.relmine.avro.Clustering;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings;
import org.relmine.core.tag.Sparse;

/**
 * Moves members out of clusters that are both large (AmountBias) and dense (SimBias), those first
 * that are nearest to another centre. A move never makes its target large, so the total excess of
 * the large clusters falls with each one, and there are fewer moves than members.
 */
public final class Rebalancer {
  private record Move(int unit, float similarity) {}

  private final List<Sparse> units;
  private final int[] members;
  private final int[] sizes;
  private final double largest;
  private final double leastSimBias;

  private Rebalancer(List<Sparse> units, Clustering clustering, Setting.Source settings) {
    this.units = units;
    members = Ints.toArray(clustering.getMembers());
    sizes = new int[clustering.getCentres().size()];
    Arrays.stream(members).forEach(cluster -> sizes[cluster]++);
    largest = TaggerSettings.AMOUNT_BIAS.from(settings) * members.length / sizes.length;
    leastSimBias = TaggerSettings.SIM_BIAS.from(settings);
  }

  public static Clustering rebalance(
      List<Sparse> units, Clustering clustering, Setting.Source settings) {
    Rebalancer rebalancer = new Rebalancer(units, clustering, settings);
    List<Centre> centres = clustering.getCentres();
    while (rebalancer.moveSome(centres)) {
      centres = Centres.of(units, rebalancer.members, TaggerSettings.CENTRE.from(settings));
    }
    return new Clustering(clustering.getCandidate(), centres, IntList.of(rebalancer.members));
  }

  private boolean moveSome(List<Centre> stored) {
    Centres centres = new Centres(stored);
    List<Int2DoubleMap> vectors =
        stored.stream().map(centre -> Centres.sum(List.of(Sparse.of(centre.getVector())))).toList();
    double[] squares = new double[sizes.length];
    List<Move> moves = new ArrayList<>();
    for (int unit = 0; unit < members.length; unit++) {
      int own = members[unit];
      squares[own] += square(1 - Centres.dot(units.get(unit), vectors.get(own)));
    }
    double dense = leastSimBias * Arrays.stream(squares).sum() / members.length;
    IntPredicate biased = c -> sizes[c] > largest && squares[c] / sizes[c] < dense;
    for (int unit = 0; unit < members.length; unit++) {
      if (biased.test(members[unit])) {
        float[] similarities = centres.similarities(units.get(unit));
        int target = nearestWithRoom(similarities);
        if (target != Centres.NONE) {
          moves.add(new Move(unit, similarities[target]));
        }
      }
    }
    moves.sort(Comparator.comparing(Move::similarity).reversed());
    boolean moved = false;
    for (Move move : moves) {
      int own = members[move.unit()];
      if (biased.test(own)) {
        float[] similarities = centres.similarities(units.get(move.unit()));
        int target = nearestWithRoom(similarities);
        if (target != Centres.NONE) {
          squares[own] -= square(1 - similarities[own]);
          sizes[own]--;
          sizes[target]++;
          members[move.unit()] = target;
          moved = true;
        }
      }
    }
    return moved;
  }

  private int nearestWithRoom(float[] similarities) {
    int nearest = Centres.NONE;
    for (int c = 0; c < sizes.length; c++) {
      if (sizes[c] + 1 <= largest
          && (nearest == Centres.NONE || similarities[c] > similarities[nearest])) {
        nearest = c;
      }
    }
    return nearest;
  }

  private static double square(double value) {
    return value * value;
  }
}
