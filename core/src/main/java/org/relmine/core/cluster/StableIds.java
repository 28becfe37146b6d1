package org.relmine.core.cluster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.relmine.avro.RelationPattern;

/**
 * Gives relations the ids that they had in other results. Two relations overlap by the mentions of
 * the patterns that they share, and the largest overlaps are served first: after a split the larger
 * part keeps the id, and after a merge the larger source gives it. Memory: linear in the patterns.
 */
public final class StableIds {
  private record Link(int fresh, int known) {}

  private final List<RelationPattern> members;
  private final Map<Integer, Integer> ids = new HashMap<>();
  private final Set<Integer> taken = new HashSet<>();

  public StableIds(List<RelationPattern> members) {
    this.members = members;
  }

  /** Takes ids from another result, for the relations that have none yet. */
  public void inheritFrom(List<RelationPattern> other) {
    Map<String, RelationPattern> byKey = new HashMap<>();
    other.forEach(member -> byKey.put(member.getKey(), member));
    Map<Link, Long> overlaps = new HashMap<>();
    for (RelationPattern member : members) {
      RelationPattern known = byKey.get(member.getKey());
      if (known != null) {
        overlaps.merge(
            new Link(member.getRelation(), known.getRelation()),
            Math.min(member.getCount(), known.getCount()),
            Long::sum);
      }
    }
    List<Link> links = new ArrayList<>(overlaps.keySet());
    links.sort(
        Comparator.comparingLong((Link link) -> -overlaps.getOrDefault(link, 0L))
            .thenComparingInt(Link::known)
            .thenComparingInt(Link::fresh));
    for (Link link : links) {
      if (!ids.containsKey(link.fresh()) && taken.add(link.known())) {
        ids.put(link.fresh(), link.known());
      }
    }
  }

  /**
   * Renumbers the members, new relations above the highest id so far, and gives the new highest.
   */
  public int apply(int highestSoFar) {
    int highest = highestSoFar;
    for (RelationPattern member : members) {
      Integer id = ids.get(member.getRelation());
      if (id == null) {
        id = ++highest;
        ids.put(member.getRelation(), id);
      }
      member.setRelation(id);
    }
    for (RelationPattern member : members) {
      member.setImplies(
          member.getImplies().stream()
              .map(signed -> Integer.signum(signed) * ids.getOrDefault(Math.abs(signed), 0))
              .toList());
    }
    return highest;
  }
}
