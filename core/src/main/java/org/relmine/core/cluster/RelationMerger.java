package org.relmine.core.cluster;

import static org.relmine.core.cluster.PairOverlaps.UNIT;

import com.google.common.collect.Maps;
import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.relmine.avro.Merge;
import org.relmine.avro.Overlap;
import org.relmine.avro.RelationPattern;
import org.relmine.core.pattern.Wordings;

/**
 * Merges relations that hold of the same entity pairs. A whole relation has far more pairs than any
 * of its wordings, and the overlap is counted exactly, so this finds rewordings that the vectors
 * blur.
 *
 * <p>Guarantee: a relation that has joined another attracts none, so relations cannot chain.
 * Memory: one entry per relation; the overlaps stream through.
 */
public final class RelationMerger {
  /** Added to a relation's recurring pairs, so that a few cannot make it look like another. */
  private static final double PRIOR = 10 * UNIT;

  private static final double LEAST_OVERLAP = 4 * UNIT;

  /** Pairs that share a document may outweigh those that do not by this much. */
  private static final double SAME_DOCUMENT_ALLOWANCE = 1.5;

  private final double threshold;
  private final Int2LongMap recurring = new Int2LongOpenHashMap();
  private final Map<Integer, Merge> merges = new TreeMap<>();

  public RelationMerger(double threshold) {
    this.threshold = threshold;
  }

  /** Overlaps must come in the order of this key, each summed over all entity pairs. */
  public static long sortKey(Overlap overlap) {
    return ((long) overlap.getLater() << Integer.SIZE)
        | (2L * Math.abs(overlap.getEarlier()) + (overlap.getEarlier() < 0 ? 1 : 0));
  }

  public void add(Overlap overlap) {
    int later = overlap.getLater();
    int earlier = Math.abs(overlap.getEarlier());
    if (earlier == 0) {
      recurring.put(later, overlap.getApart());
      return;
    }
    double cosine =
        overlap.getApart()
            / Math.sqrt((recurring.get(later) + PRIOR) * (recurring.get(earlier) + PRIOR));
    Merge best = merges.get(later);
    if (cosine >= threshold
        && overlap.getApart() >= LEAST_OVERLAP
        && overlap.getTogether() <= SAME_DOCUMENT_ALLOWANCE * overlap.getApart()
        && !merges.containsKey(earlier)
        && (best == null || cosine > best.getCosine())) {
      merges.put(later, new Merge(later, overlap.getEarlier(), (float) cosine));
    }
  }

  public Collection<Merge> merges() {
    return merges.values();
  }

  /** Moves the members of each merged relation. A relation's leader comes before its others. */
  public static void apply(List<Merge> merges, List<RelationPattern> members) {
    Map<Integer, Merge> byRelation = Maps.uniqueIndex(merges, Merge::getRelation);
    Map<Integer, String> names = new HashMap<>();
    for (RelationPattern member : members) {
      Merge merge = byRelation.get(member.getRelation());
      if (merge != null) {
        move(member, Math.abs(merge.getInto()), merge.getInto() < 0);
        member.setFit(Math.min(member.getFit(), merge.getCosine()));
      }
      member.setName(names.computeIfAbsent(member.getRelation(), leader -> member.getName()));
    }
  }

  /** Puts a pattern into a relation, whose X and Y may be the other way round. */
  public static void move(RelationPattern member, int relation, boolean inverse) {
    member.setRelation(relation);
    member.setInverse(member.getInverse() != inverse);
    member.setWording(Wordings.ordered(member.getWording(), inverse));
    member.setImplies(member.getImplies().stream().map(wider -> inverse ? -wider : wider).toList());
  }
}
