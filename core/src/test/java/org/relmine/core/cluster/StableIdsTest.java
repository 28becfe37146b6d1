package org.relmine.core.cluster;

import static org.junit.Assert.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.avro.ChangeKind;
import org.relmine.avro.RelationChange;
import org.relmine.avro.RelationPattern;

public class StableIdsTest {
  @Test
  public void afterASplitTheLargerPartKeepsTheId() {
    assertEquals(
        List.of(10, 7, 7),
        ids(members("1 a 5", "2 b 4", "2 c 4"), members("7 a 5", "7 b 4", "7 c 4")));
  }

  @Test
  public void afterAMergeTheLargerSourceGivesTheId() {
    assertEquals(
        List.of(4, 4, 4),
        ids(members("1 a 5", "1 b 4", "1 c 4"), members("3 a 5", "4 b 4", "4 c 4")));
  }

  @Test
  public void aLaterSourceFillsGapsButNeverGivesATakenId() {
    assertEquals(
        List.of(3, 8, 10),
        ids(
            members("1 a 5", "2 b 5", "3 c 5"),
            members("3 a 5"),
            members("6 a 5", "8 b 5", "3 c 5")));
  }

  @Test
  public void changesListEachKindAndLeaveOutWhatStayed() {
    assertEquals(
        List.of(
            new RelationChange(5, "e", ChangeKind.APPEARED, 0L, 2L),
            new RelationChange(1, "f", ChangeKind.GREW, 5L, 8L),
            new RelationChange(2, "b", ChangeKind.SHRANK, 5L, 4L),
            new RelationChange(4, "d", ChangeKind.WENT, 5L, 0L)),
        Changes.between(
            members("1 a 5", "2 b 5", "3 c 5", "4 d 5"),
            members("1 a 5", "1 f 3", "2 b 4", "3 c 5", "5 e 2")));
  }

  @SafeVarargs
  private static List<Integer> ids(List<RelationPattern> fresh, List<RelationPattern>... sources) {
    StableIds ids = new StableIds(fresh);
    for (List<RelationPattern> source : sources) {
      ids.inheritFrom(source);
    }
    int highest = ids.apply(9);
    List<Integer> given = fresh.stream().map(RelationPattern::getRelation).toList();
    assertEquals(given.contains(10) ? 10 : 9, highest);
    return given;
  }

  /** Each is a relation's id, a pattern and its count. */
  private static List<RelationPattern> members(String... rows) {
    return Stream.of(rows)
        .map(row -> row.split(" "))
        .map(
            f ->
                new RelationPattern(
                    Integer.valueOf(f[0]),
                    f[1],
                    0,
                    f[1],
                    f[1],
                    Long.valueOf(f[2]),
                    false,
                    1f,
                    "",
                    List.of()))
        .toList();
  }
}
