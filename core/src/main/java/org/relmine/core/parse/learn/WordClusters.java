package org.relmine.core.parse.learn;

import java.util.Arrays;

/**
 * Groups words that keep the same company, by the exchange algorithm: each word in turn moves to
 * the class that makes a class bigram model of the text most likely. The result is deterministic.
 * Memory is two integers a token and two for each pair of classes.
 */
public final class WordClusters {
  private static final int PASSES = 8;
  private static final double[] SMALL_ENTROPY_TERMS = new double[1 << 18];

  static {
    Arrays.setAll(SMALL_ENTROPY_TERMS, n -> n == 0 ? 0 : n * StrictMath.log(n));
  }

  private final int[] firstOccurrence;
  private final int[] followers;
  private final int[] leaders;

  /** Indexes a text of word numbers below {@code words}; frequent words should have low numbers. */
  public WordClusters(int[] text, int words) {
    firstOccurrence = new int[words + 1];
    for (int word : text) {
      firstOccurrence[word + 1]++;
    }
    Arrays.parallelPrefix(firstOccurrence, Integer::sum);
    followers = new int[text.length];
    leaders = new int[text.length];
    int[] next = firstOccurrence.clone();
    for (int i = 0; i < text.length; i++) {
      int occurrence = next[text[i]]++;
      followers[occurrence] = text[(i + 1) % text.length];
      leaders[occurrence] = text[Math.floorMod(i - 1, text.length)];
    }
  }

  /** Each word's class. */
  public int[] cluster(int classes) {
    Partition partition = new Partition(classes);
    for (int pass = 0; pass < PASSES; pass++) {
      // Frequent words settle first, and give the rare ones classes worth joining.
      int words = partition.classOf.length >> Math.max(0, PASSES - 3 - pass);
      for (int word = 0; word < words; word++) {
        partition.reassign(word);
      }
    }
    return partition.classOf;
  }

  private static double growth(int count, int added) {
    int sum = count + added;
    return sum < SMALL_ENTROPY_TERMS.length
        ? SMALL_ENTROPY_TERMS[sum] - SMALL_ENTROPY_TERMS[count]
        : sum * StrictMath.log(sum) - count * StrictMath.log(Math.max(count, 1));
  }

  private final class Partition {
    final int[] classOf = new int[firstOccurrence.length - 1];
    private final int classes;
    private final int[] sizes;

    /** Bigram counts as [first][second] and transposed, so that both are scanned by rows. */
    private final int[][] forward;

    private final int[][] backward;
    private final int[] after;
    private final int[] before;
    private final double[] gains;
    private int repeats;

    Partition(int classes) {
      this.classes = classes;
      sizes = new int[classes];
      forward = new int[classes][classes];
      backward = new int[classes][classes];
      after = new int[classes];
      before = new int[classes];
      gains = new double[classes];
      Arrays.setAll(classOf, word -> Math.min(word, classes - 1));
      for (int word = 0; word < classOf.length; word++) {
        for (int i = firstOccurrence[word]; i < firstOccurrence[word + 1]; i++) {
          sizes[classOf[word]]++;
          addBigrams(classOf[word], classOf[followers[i]], 1);
        }
      }
    }

    void reassign(int word) {
      countNeighbours(word);
      int frequency = firstOccurrence[word + 1] - firstOccurrence[word];
      move(classOf[word], frequency, -1);
      classOf[word] = bestClass(frequency);
      move(classOf[word], frequency, 1);
    }

    private void countNeighbours(int word) {
      Arrays.fill(after, 0);
      Arrays.fill(before, 0);
      repeats = 0;
      for (int i = firstOccurrence[word]; i < firstOccurrence[word + 1]; i++) {
        if (followers[i] == word) {
          repeats++;
        } else {
          after[classOf[followers[i]]]++;
        }
        if (leaders[i] != word) {
          before[classOf[leaders[i]]]++;
        }
      }
    }

    private int bestClass(int frequency) {
      for (int c = 0; c < classes; c++) {
        // The diagonal grows on both sides at once; the loop below counts each side alone.
        int own = forward[c][c];
        gains[c] =
            growth(own, after[c] + before[c] + repeats)
                - growth(own, after[c])
                - growth(own, before[c])
                - 2 * growth(sizes[c], frequency);
      }
      for (int neighbour = 0; neighbour < classes; neighbour++) {
        addGains(backward[neighbour], after[neighbour]);
        addGains(forward[neighbour], before[neighbour]);
      }
      int best = 0;
      for (int c = 1; c < classes; c++) {
        best = gains[c] > gains[best] ? c : best;
      }
      return best;
    }

    private void addGains(int[] bigrams, int added) {
      for (int c = 0; added > 0 && c < classes; c++) {
        gains[c] += growth(bigrams[c], added);
      }
    }

    private void move(int target, int frequency, int sign) {
      sizes[target] += sign * frequency;
      addBigrams(target, target, sign * repeats);
      for (int neighbour = 0; neighbour < classes; neighbour++) {
        addBigrams(target, neighbour, sign * after[neighbour]);
        addBigrams(neighbour, target, sign * before[neighbour]);
      }
    }

    private void addBigrams(int first, int second, int count) {
      if (count != 0) {
        forward[first][second] += count;
        backward[second][first] += count;
      }
    }
  }
}
