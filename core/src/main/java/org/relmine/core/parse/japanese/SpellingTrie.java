package org.relmine.core.parse.japanese;

import com.atilika.kuromoji.trie.DoubleArrayTrie;
import java.nio.CharBuffer;
import java.nio.IntBuffer;

/**
 * Walks the dictionary's compact double-array trie a character at a time, at one cache miss a step.
 * Kuromoji's own look-up starts from the root for each prefix, and reads three arrays.
 */
final class SpellingTrie {
  static final int ROOT = 0;
  static final int NOWHERE = -1;

  /** From here on, a base is a place among the endings that only one word has. */
  private static final int TAIL = 100_000_000;

  /** For each node its base, and then twice its parent, plus one if it ends a word. */
  private final int[] nodes;

  private final CharBuffer tails;

  SpellingTrie(DoubleArrayTrie trie) {
    IntBuffer bases = trie.getBaseBuffer();
    IntBuffer parents = trie.getCheckBuffer();
    tails = trie.getTailBuffer();
    nodes = new int[2 * bases.limit()];
    for (int node = 0; node < bases.limit(); node++) {
      int base = bases.get(node);
      int mark = base + DoubleArrayTrie.TERMINATING_CHARACTER;
      boolean endsWord =
          node != ROOT && base > 0 && mark < parents.limit() && parents.get(mark) == node;
      nodes[2 * node] = base;
      nodes[2 * node + 1] = 2 * (base == 0 ? NOWHERE : parents.get(node)) + (endsWord ? 1 : 0);
    }
  }

  /** The node after a character, or {@link #NOWHERE}. Its number is Kuromoji's for the spelling. */
  int step(int node, char c) {
    int next = nodes[2 * node] + c;
    return next < nodes.length / 2 && nodes[2 * next + 1] >> 1 == node ? next : NOWHERE;
  }

  boolean endsWord(int node) {
    return (nodes[2 * node + 1] & 1) != 0;
  }

  boolean hasOneEnding(int node) {
    return nodes[2 * node] >= TAIL;
  }

  /** Where that ending stops if the text has it from this place on, and otherwise nowhere. */
  int endOfEnding(int node, char[] text, int from, int limit) {
    int end = from;
    for (int at = nodes[2 * node] - TAIL;
        tails.get(at) != DoubleArrayTrie.TERMINATING_CHARACTER;
        at++) {
      if (end == limit || text[end++] != tails.get(at)) {
        return NOWHERE;
      }
    }
    return end;
  }

  /** The number of a spelling, or {@link #NOWHERE}. */
  int find(String spelling) {
    int node = ROOT;
    for (int at = 0; at < spelling.length() && node != NOWHERE; at++) {
      node = step(node, spelling.charAt(at));
      if (node != NOWHERE && hasOneEnding(node)) {
        return endOfEnding(node, spelling.toCharArray(), at + 1, spelling.length())
                == spelling.length()
            ? node
            : NOWHERE;
      }
    }
    return node != NOWHERE && endsWord(node) ? node : NOWHERE;
  }
}
