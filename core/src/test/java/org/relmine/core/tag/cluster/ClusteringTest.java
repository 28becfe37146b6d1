package org.relmine.core.tag.cluster;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.avro.Clustering;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings.Middle;
import org.relmine.core.tag.Sparse;

public class ClusteringTest {
  @Test
  public void eachMethodAndCentreRecoversPlantedGroups() {
    Random random = new Random(1);
    List<Sparse> units =
        IntStream.range(0, 90).mapToObj(i -> unit(random, 100 * (i % 3), 12)).toList();
    for (String method : List.of("kmeans", "plsi")) {
      for (String centre : List.of("mean", "medoid")) {
        Setting.Source settings =
            Map.of("relmine.cluster.method", method, "relmine.cluster.centre", centre)::get;
        Clustering found = new Bisection(units, settings).into(3);
        Centres centres = new Centres(found.getCentres());
        assertEquals(3, Set.copyOf(found.getMembers()).size());
        for (int i = 0; i < units.size(); i++) {
          assertEquals(method, found.getMembers().get(i % 3), found.getMembers().get(i));
          assertEquals(
              (int) found.getMembers().get(i), centres.nearest(units.get(i), OptionalDouble.of(0)));
        }
        assertEquals(Centres.NONE, centres.nearest(unit(random, 900, 12), OptionalDouble.empty()));
        assertEquals(Centres.NONE, centres.nearest(units.get(0), OptionalDouble.of(1.01)));
      }
    }
  }

  @Test
  public void equalMembersCannotBeCut() {
    List<Sparse> units = Collections.nCopies(5, Sparse.ofContext(new int[] {1, 2}));
    assertEquals(1, new Bisection(units, key -> null).into(4).getCentres().size());
  }

  @Test
  public void onlyALargeAndDenseClusterGivesUpMembers() {
    Random random = new Random(2);
    for (boolean dense : List.of(true, false)) {
      List<Sparse> units = new ArrayList<>();
      IntStream.range(0, 80).forEach(i -> units.add(unit(random, 0, dense ? 9 : 60)));
      IntStream.range(0, 20).forEach(i -> units.add(unit(random, 100, dense ? 60 : 9)));
      int[] members = IntStream.range(0, 100).map(i -> i / 80).toArray();
      Clustering before =
          new Clustering(2, Centres.of(units, members, Middle.MEAN), Ints.asList(members));
      Clustering after = Rebalancer.rebalance(units, before, key -> null);
      assertEquals(dense ? 60 : 80, Collections.frequency(after.getMembers(), 0));
    }
  }

  @Test
  public void rebalancingEndsAndOnlyEvensOutTheSizes() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      List<Sparse> units =
          Stream.generate(() -> unit(random, 5 * random.nextInt(3), 9 + random.nextInt(9)))
              .limit(2 + random.nextInt(60))
              .toList();
      Setting.Source settings =
          Map.of(
                  "relmine.rebalance.amount-bias",
                  "1",
                  "relmine.rebalance.sim-bias",
                  seed % 2 == 0 ? "1000" : "1")
              ::get;
      Clustering before = new Bisection(units, settings).into(2 + random.nextInt(8));
      Clustering after = Rebalancer.rebalance(units, before, settings);
      double mean = (double) units.size() / before.getCentres().size();
      for (int cluster = 0; cluster < before.getCentres().size(); cluster++) {
        int was = Collections.frequency(before.getMembers(), cluster);
        int is = Collections.frequency(after.getMembers(), cluster);
        assertTrue(was > mean ? is <= was && is >= (int) mean : is >= was && is <= mean);
      }
    }
  }

  /** Eight different features out of a range. */
  private static Sparse unit(Random random, int first, int range) {
    return Sparse.ofContext(random.ints(first, first + range).distinct().limit(8).toArray());
  }
}
