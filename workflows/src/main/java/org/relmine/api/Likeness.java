package org.relmine.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What two patterns have in common.
 *
 * @param cosine null if one of them has no vector
 * @param relation the name of the relation that has both in these argument orders, or null
 * @param pairs the entity pairs that count for both
 * @param xs the entities that are the X of both
 * @param ys those that are the Y of both
 */
public record Likeness(
    String pattern,
    String other,
    @Nullable Float cosine,
    @Nullable String relation,
    boolean sameMainWord,
    Overlap pairs,
    Overlap xs,
    Overlap ys) {
  /** How many things are shared, and those that are most frequent with both patterns. */
  public record Overlap(int total, List<Shared> top) {}

  /** One or two entities, with how often they count for the pattern and for the other. */
  public record Shared(List<String> entities, long count, long otherCount) {}
}
