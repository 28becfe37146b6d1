package org.relmine.core.cluster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.relmine.avro.ChangeKind;
import org.relmine.avro.RelationChange;
import org.relmine.avro.RelationPattern;

/** Compares two results whose relations have stable ids. */
public final class Changes {
  private Changes() {}

  /** The relations whose number of mentions changed: by kind, then the largest change first. */
  public static List<RelationChange> between(
      List<RelationPattern> before, List<RelationPattern> after) {
    Map<Integer, RelationChange> changes = new TreeMap<>();
    for (RelationPattern member : before) {
      RelationChange change = of(member, changes);
      change.setBefore(change.getBefore() + member.getCount());
    }
    for (RelationPattern member : after) {
      RelationChange change = of(member, changes);
      change.setAfter(change.getAfter() + member.getCount());
    }
    changes.values().removeIf(change -> change.getBefore() == change.getAfter());
    changes.values().forEach(change -> change.setKind(kind(change.getBefore(), change.getAfter())));
    return changes.values().stream()
        .sorted(
            Comparator.comparing(RelationChange::getKind)
                .thenComparingLong(change -> -Math.abs(change.getAfter() - change.getBefore())))
        .toList();
  }

  /** Stand-ins for the members before these changes, with the right ids, names and total counts. */
  public static List<RelationPattern> undo(
      List<RelationPattern> after, List<RelationChange> changes) {
    List<RelationPattern> before = new ArrayList<>(after);
    for (RelationChange change : changes) {
      RelationPattern difference = new RelationPattern();
      difference.setRelation(change.getRelation());
      difference.setName(change.getName());
      difference.setCount(change.getBefore() - change.getAfter());
      before.add(difference);
    }
    return before;
  }

  private static RelationChange of(RelationPattern member, Map<Integer, RelationChange> changes) {
    RelationChange change =
        changes.computeIfAbsent(member.getRelation(), id -> new RelationChange());
    change.setRelation(member.getRelation());
    change.setName(member.getName());
    return change;
  }

  private static ChangeKind kind(long before, long after) {
    if (before == 0 || after == 0) {
      return before == 0 ? ChangeKind.APPEARED : ChangeKind.WENT;
    }
    return after > before ? ChangeKind.GREW : ChangeKind.SHRANK;
  }
}
