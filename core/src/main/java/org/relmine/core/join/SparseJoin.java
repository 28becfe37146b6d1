package org.relmine.core.join;

import com.google.common.collect.Lists;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Finds, once each, the pairs of a left pattern and an indexed one with a larger id that share a
 * feature and whose cosine reaches the threshold. It misses none.
 *
 * <p>Two unit rows gain at most the product of their prefixes' lengths from those prefixes (L2AP:
 * Anastasiu and Karypis, 2014). So each row's most frequent features, for as long as they are
 * together shorter than the threshold, are neither indexed nor looked up, and a candidate is scored
 * only if the same bound lets it reach the threshold. Memory: at most 40 bytes per indexed entry.
 */
public final class SparseJoin {
  /** Room for float error and for the rounding of cosines. */
  private static final float SLACK = 1e-4f;

  private static final int END_OF_LIST = -1;

  private final List<SparseUnit> indexed;
  private final float threshold;

  /** Where each column's postings start. They run from the last row to the first. */
  private final Int2IntOpenHashMap starts = new Int2IntOpenHashMap();

  private final int[] postedRows;
  private final float[] postedValues;
  private final float[] postedPrefixes;

  private final IntList candidates = new IntArrayList();
  private final boolean[] isCandidate;
  private final double[] sums;
  private final float[] mostToCome;
  private long postingsRead;

  /** The rows stand in order of pattern id, each followed by its inverse if it has one. */
  public SparseJoin(List<SparseUnit> indexed, double threshold) {
    this.indexed = indexed;
    this.threshold = (float) threshold;
    for (SparseUnit row : indexed) {
      for (int i = firstIndexed(row.prefixLengths()); i < row.columns().length; i++) {
        starts.addTo(row.columns()[i], 1);
      }
    }
    int postings = 0;
    for (Int2IntMap.Entry column : starts.int2IntEntrySet()) {
      postings += column.getIntValue() + 1;
      column.setValue(postings - 1);
    }
    postedRows = new int[postings];
    postedValues = new float[postings];
    postedPrefixes = new float[postings];
    Arrays.fill(postedRows, END_OF_LIST);
    for (int row = 0; row < indexed.size(); row++) {
      post(row);
    }
    isCandidate = new boolean[indexed.size()];
    sums = new double[indexed.size()];
    mostToCome = new float[indexed.size()];
  }

  private void post(int row) {
    SparseUnit unit = indexed.get(row);
    float[] prefixes = unit.prefixLengths();
    for (int i = firstIndexed(prefixes); i < unit.columns().length; i++) {
      int at = starts.addTo(unit.columns()[i], -1) - 1;
      postedRows[at] = row;
      postedValues[at] = unit.values()[i];
      postedPrefixes[at] = prefixes[i];
    }
  }

  private int firstIndexed(float[] prefixLengths) {
    int entry = 0;
    while (entry + 1 < prefixLengths.length && prefixLengths[entry + 1] < threshold - SLACK) {
      entry++;
    }
    return entry;
  }

  public List<Match> matches(SparseUnit left) {
    gather(left);
    List<Match> matches = new ArrayList<>();
    for (int i = 0; i < candidates.size(); i++) {
      int row = candidates.getInt(i);
      if (sums[row] + mostToCome[row] >= threshold - SLACK) {
        score(left, row, matches);
      }
      isCandidate[row] = false;
      sums[row] = 0;
    }
    candidates.clear();
    return matches;
  }

  /** The work so far. */
  public long postingsRead() {
    return postingsRead;
  }

  /**
   * Goes from the rarest feature down, so that all that is unseen of a pair lies in its prefixes.
   */
  private void gather(SparseUnit left) {
    int firstLater = firstRowAfter(left.pattern());
    float[] prefixes = left.prefixLengths();
    int first = firstIndexed(prefixes);
    for (int i = left.columns().length - 1; i >= first; i--) {
      int start = starts.getOrDefault(left.columns()[i], -1);
      int at = start;
      for (; at >= 0 && postedRows[at] >= firstLater; at++) {
        int row = postedRows[at];
        if (!isCandidate[row]) {
          isCandidate[row] = true;
          candidates.add(row);
        }
        sums[row] += (double) left.values()[i] * postedValues[at];
        mostToCome[row] = prefixes[i] * postedPrefixes[at];
      }
      postingsRead += at - start;
    }
  }

  private int firstRowAfter(int pattern) {
    int found =
        Collections.binarySearch(
            Lists.transform(indexed, row -> row.pattern() > pattern ? 1 : -1), 0);
    return -found - 1;
  }

  /**
   * Of a pattern's two argument orders only the better gives a match, and on a tie the direct one.
   */
  private void score(SparseUnit left, int row, List<Match> matches) {
    SparseUnit right = indexed.get(row);
    float cosine = left.cosine(right);
    if (cosine < threshold) {
      return;
    }
    boolean hasInverse =
        (row ^ 1) < indexed.size() && indexed.get(row ^ 1).pattern() == right.pattern();
    boolean inverse = hasInverse && row % 2 == 1;
    float otherOrder = hasInverse ? left.cosine(indexed.get(row ^ 1)) : 0;
    if (inverse ? cosine > otherOrder : cosine >= otherOrder) {
      matches.add(
          new Match(
              left.pattern(), right.pattern(), inverse, cosine, left.weight(), right.weight()));
    }
  }
}
