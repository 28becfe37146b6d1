package org.relmine.core.pattern;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.List;
import org.relmine.avro.Mention;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.text.Digests;

/**
 * Lets an entity pair speak for only one pattern in a document. A text seldom repeats a fact, so
 * two patterns that share a pair within it ("was born in", "died in") mostly differ in meaning.
 */
public final class PairVotes {
  /**
   * A mention below this confidence, as one with a bare noun always is, makes unlike patterns look
   * alike.
   */
  public static final float FIRM = 0.62f;

  private PairVotes() {}

  /**
   * Of a document's mentions, clears the vote of all but one firm pattern per pair, drawn by hash.
   */
  public static void keepOnePerPair(List<Mention> mentions) {
    Long2LongMap lowest = new Long2LongOpenHashMap();
    for (Mention mention : mentions) {
      if (mention.getConfidence() >= FIRM) {
        lowest.mergeLong(pair(mention), lot(mention), Math::min);
      }
    }
    for (Mention mention : mentions) {
      mention.setPairVotes(
          mention.getPairVotes()
              && mention.getConfidence() >= FIRM
              && lowest.get(pair(mention)) == lot(mention));
    }
  }

  private static long pair(Mention mention) {
    return PairKeys.of(mention.getX().getEntity(), mention.getY().getEntity());
  }

  private static long lot(Mention mention) {
    return HashCommon.murmurHash3(Digests.of(mention.getPhrasing().getKey()) + pair(mention));
  }
}
