package org.relmine.core.evaluate;

import com.google.common.primitives.Longs;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.FeatureKind;
import org.relmine.core.sketch.TopCounts;
import org.relmine.core.vector.Features;

/**
 * Finds the patterns that share the most entity pairs, which the paper gave its annotators. No
 * vector has a say in them. Holds up to 5,120 pairs for each pattern that it is given.
 */
public final class SharedPairs {
  private static final int PAIRS_PER_PATTERN = 5120;
  private static final int EXAMPLES = 3;

  /** Without a cap, the few most general patterns would stand in every candidate. */
  private static final int CANDIDATES_PER_PATTERN = 10;

  /**
   * Two patterns, the more frequent first.
   *
   * @param inverse whether the first one's X is the other's Y
   */
  public record Candidate(int first, int second, boolean inverse, int shared) {}

  private final SortedMap<Integer, long[]> pairs = new TreeMap<>();

  /** Takes the most frequent of a pattern's entity pairs, and ignores other kinds of feature. */
  public void add(FeatureCounts counts) {
    if (counts.getKind() == FeatureKind.PAIR) {
      TopCounts top = new TopCounts(PAIRS_PER_PATTERN);
      for (int i = 0; i < counts.getFeatures().size(); i++) {
        top.offer(counts.getFeatures().get(i), counts.getCounts().get(i));
      }
      long[] features = Longs.toArray(top.toRecord(0, 0, 0).getFeatures());
      Arrays.sort(features);
      pairs.put(counts.getPattern(), features);
    }
  }

  /** By falling number of shared pairs, and then by id. */
  public List<Candidate> best(int limit, boolean inverses) {
    List<Candidate> all = all(inverses);
    all.sort(
        Comparator.comparingInt((Candidate any) -> -any.shared())
            .thenComparingInt(Candidate::first)
            .thenComparingInt(Candidate::second));
    Int2IntOpenHashMap uses = new Int2IntOpenHashMap();
    List<Candidate> kept = new ArrayList<>();
    for (Candidate next : all) {
      if (kept.size() < limit
          && Math.max(uses.get(next.first()), uses.get(next.second())) < CANDIDATES_PER_PATTERN) {
        kept.add(next);
        uses.addTo(next.first(), 1);
        uses.addTo(next.second(), 1);
      }
    }
    return kept;
  }

  /** A few of the shared pairs, as features of the first pattern. */
  public long[] examples(Candidate candidate) {
    long[] others = pairs.getOrDefault(candidate.second(), new long[0]);
    return Arrays.stream(pairs.getOrDefault(candidate.first(), new long[0]))
        .filter(
            pair ->
                Arrays.binarySearch(others, candidate.inverse() ? Features.mirror(pair) : pair)
                    >= 0)
        .limit(EXAMPLES)
        .toArray();
  }

  private List<Candidate> all(boolean inverses) {
    Long2ObjectMap<IntList> earlierPatterns = new Long2ObjectOpenHashMap<>();
    List<Candidate> candidates = new ArrayList<>();
    pairs.forEach(
        (pattern, features) -> {
          int[] direct = new int[pattern];
          int[] swapped = new int[pattern];
          for (long pair : features) {
            earlierPatterns.getOrDefault(pair, IntList.of()).forEach(other -> direct[other]++);
            earlierPatterns
                .getOrDefault(Features.mirror(pair), IntList.of())
                .forEach(other -> swapped[other]++);
          }
          for (int other = 0; other < pattern; other++) {
            boolean inverse = inverses && swapped[other] > direct[other];
            int shared = inverse ? swapped[other] : direct[other];
            if (shared > 0) {
              candidates.add(new Candidate(other, pattern, inverse, shared));
            }
          }
          for (long pair : features) {
            earlierPatterns.computeIfAbsent(pair, unused -> new IntArrayList(1)).add((int) pattern);
          }
        });
    return candidates;
  }
}
