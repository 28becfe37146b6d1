package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import org.relmine.core.parse.Sentence;

/** A sentence's bunsetsu, with the arcs that are known so far: those right of some point. */
final class PartialTree {
  final Chunk[] chunks;
  final int[] heads;
  final boolean[] parallel;

  /** The leftmost dependent of each, or 0 if it has none. */
  final int[] firstChild;

  /** The next dependent of the same head, or 0. */
  final int[] nextSibling;

  // Running totals over the bunsetsu before each index.
  final int[] commas;
  final int[] topics;
  final int[] predicates;
  final int[] openBrackets;

  PartialTree(List<Token> tokens, IntList boundaries) {
    chunks = Chunk.all(tokens, boundaries);
    int size = chunks.length;
    heads = new int[size];
    Arrays.fill(heads, Sentence.ROOT);
    parallel = new boolean[size];
    firstChild = new int[size];
    nextSibling = new int[size];
    commas = new int[size + 1];
    topics = new int[size + 1];
    predicates = new int[size + 1];
    openBrackets = new int[size + 1];
    for (int i = 0; i < size; i++) {
      Chunk chunk = chunks[i];
      commas[i + 1] = commas[i] + (chunk.comma ? 1 : 0);
      topics[i + 1] = topics[i] + (chunk.topic ? 1 : 0);
      predicates[i + 1] = predicates[i] + (chunk.isPredicate() ? 1 : 0);
      openBrackets[i + 1] = openBrackets[i] + chunk.opened;
    }
  }

  int size() {
    return chunks.length;
  }

  void attach(int child, int head, boolean isParallel) {
    heads[child] = head;
    parallel[child] = isParallel;
    nextSibling[child] = firstChild[head];
    firstChild[head] = child;
  }
}
