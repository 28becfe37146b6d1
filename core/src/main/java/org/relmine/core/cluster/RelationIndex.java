package org.relmine.core.cluster;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.relmine.avro.FactKey;
import org.relmine.avro.Mention;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Settlement;
import org.relmine.core.vector.Features;

/**
 * Says which fact a mention states. A pattern too rare to have been kept goes by its cue, and a
 * vague one by what other sentences say of the same entities.
 */
public final class RelationIndex {
  /**
   * A mention as a statement of a fact.
   *
   * @param name the relation's
   * @param inverse whether the mention's X is the fact's Y
   * @param member the kept pattern by which it found a relation
   */
  public record Statement(
      FactKey fact, String name, boolean inverse, float confidence, RelationPattern member) {}

  /** The relation of the patterns that curation hides. They state nothing, not even by a cue. */
  public static final int HIDDEN = 0;

  /** The most that a mention loses because its wording joined the relation by similarity alone. */
  private static final float MISFIT_COST = 0.125f;

  /** A vague sentence agrees with a precise fact, and does not say it. */
  private static final float SETTLED_SHARE = 0.5f;

  private final Map<String, RelationPattern> byKey = new HashMap<>();
  private final Long2ObjectMap<RelationPattern> byCue = new Long2ObjectOpenHashMap<>();
  private final Int2ObjectMap<RelationPattern> leaders = new Int2ObjectOpenHashMap<>();
  private final Map<FactKey, FactKey> settled = new HashMap<>();

  /** Members must come most frequent first. */
  public void add(RelationPattern member) {
    byKey.put(member.getKey(), member);
    leaders.putIfAbsent(member.getRelation(), member);
    if (!member.getCue().isEmpty()) {
      byCue.putIfAbsent(Features.ofCue(member.getCue()), member);
    }
  }

  public void add(Settlement settlement) {
    settled.put(settlement.getVague(), settlement.getPrecise());
  }

  /** The relation's leading pattern. */
  public RelationPattern leader(int relation) {
    return leaders.get(relation);
  }

  public Optional<Statement> find(Mention mention) {
    return findEvenHidden(mention).filter(found -> found.fact().getRelation() != HIDDEN);
  }

  public Optional<Statement> findEvenHidden(Mention mention) {
    RelationPattern member = byKey.get(mention.getPhrasing().getKey());
    if (member != null) {
      return Optional.of(state(mention, member, member.getInverse()));
    }
    for (String cue : mention.getPhrasing().getCues()) {
      long feature = Features.ofCue(cue);
      boolean mirrored = !byCue.containsKey(feature);
      member = byCue.get(mirrored ? Features.mirror(feature) : feature);
      if (member != null) {
        return Optional.of(state(mention, member, member.getInverse() != mirrored));
      }
    }
    return Optional.empty();
  }

  private Statement state(Mention mention, RelationPattern member, boolean inverse) {
    int x = mention.getX().getEntity();
    int y = mention.getY().getEntity();
    FactKey fact = new FactKey(member.getRelation(), inverse ? y : x, inverse ? x : y);
    float confidence =
        mention.getConfidence() * (1 - MISFIT_COST * (1 - Math.min(1, member.getFit())));
    FactKey precise = settled.get(fact);
    return precise == null
        ? new Statement(fact, member.getName(), inverse, confidence, member)
        : new Statement(
            precise,
            leader(precise.getRelation()).getName(),
            precise.getX() != x,
            confidence * SETTLED_SHARE,
            member);
  }
}
