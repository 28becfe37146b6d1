package org.relmine.core.cluster;

import static org.junit.Assert.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.avro.Merge;
import org.relmine.avro.Overlap;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Sighting;

public class RelationMergerTest {
  private final Map<Long, Overlap> sums = new TreeMap<>();

  @Test
  public void relationsThatDifferentDocumentsStateOfTheSamePairsMerge() {
    pairs(10, new Sighting(1, 7L, false), new Sighting(-2, 8L, false));
    assertEquals(List.of(new Merge(2, -1, 10f / (10 + 10))), merges());
  }

  @Test
  public void relationsThatOneDocumentStatesTogetherStayApart() {
    pairs(10, new Sighting(1, 7L, false), new Sighting(2, 8L, false));
    pairs(20, new Sighting(1, 7L, false), new Sighting(2, 7L, false));
    assertEquals(List.of(), merges());
  }

  @Test
  public void aFewSharedPairsAreNotEnough() {
    pairs(3, new Sighting(1, 7L, false), new Sighting(2, 8L, false));
    assertEquals(List.of(), merges());
  }

  @Test
  public void twoRolesStayApart() {
    pairs(10, new Sighting(1, 7L, true), new Sighting(2, 8L, true));
    assertEquals(List.of(), merges());
  }

  @Test
  public void mergesDoNotChain() {
    pairs(10, new Sighting(1, 7L, false), new Sighting(2, 8L, false));
    pairs(10, new Sighting(2, 7L, false), new Sighting(3, 8L, false));
    assertEquals(List.of(2), merges().stream().map(Merge::getRelation).toList());
  }

  @Test
  public void theOrderOfSightingsChangesNothing() {
    Random random = new Random(3);
    List<Sighting> sightings =
        new ArrayList<>(
            Stream.generate(
                    () -> new Sighting(1 + random.nextInt(4), (long) random.nextInt(60), false))
                .limit(50)
                .toList());
    List<Overlap> expected = overlaps(sightings);
    for (int round = 0; round < 20; round++) {
      Collections.shuffle(sightings, random);
      assertEquals(expected, overlaps(sightings));
    }
  }

  @Test
  public void aMergedRelationTakesTheOthersNameAndArgumentOrder() {
    RelationPattern novel =
        new RelationPattern(
            2, "X is Y's novel", 1, "k", "X is Y's novel", 4L, false, 1f, "c", List.of(5));
    RelationMerger.apply(
        List.of(new Merge(2, -1, 0.25f)),
        List.of(
            new RelationPattern(1, "X wrote Y", 0, "w", "X wrote Y", 9L, false, 1f, "d", List.of()),
            novel));
    assertEquals(
        new RelationPattern(
            1, "X wrote Y", 1, "k", "Y is X's novel", 4L, true, 0.25f, "c", List.of(-5)),
        novel);
  }

  private void pairs(int count, Sighting... sightings) {
    for (int pair = 0; pair < count; pair++) {
      for (Overlap part : overlaps(List.of(sightings))) {
        sums.merge(
            RelationMerger.sortKey(part),
            part,
            (a, b) ->
                new Overlap(
                    a.getLater(),
                    a.getEarlier(),
                    a.getApart() + b.getApart(),
                    a.getTogether() + b.getTogether()));
      }
    }
  }

  private static List<Overlap> overlaps(List<Sighting> sightings) {
    PairOverlaps pair = new PairOverlaps();
    sightings.forEach(pair::add);
    return pair.overlaps();
  }

  private List<Merge> merges() {
    RelationMerger merger = new RelationMerger(0.1);
    sums.values().forEach(merger::add);
    return List.copyOf(merger.merges());
  }
}
