package org.relmine.core.phrase.english;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.relmine.core.parse.Sentence;

/** Looks down a dependency tree, which stores only the way up. */
final class Dependents {
  static final int NONE = -1;

  private final Sentence sentence;
  private final int[] first;
  private final int[] next;

  Dependents(Sentence sentence) {
    this.sentence = sentence;
    first = new int[sentence.size()];
    next = new int[sentence.size()];
    Arrays.fill(first, NONE);
    for (int token = sentence.size() - 1; token >= 0; token--) {
      int head = sentence.heads()[token];
      if (head != Sentence.ROOT) {
        next[token] = first[head];
        first[head] = token;
      }
    }
  }

  /** The token's leftmost dependent that passes the test, or {@link #NONE}. */
  int find(int token, IntPredicate wanted) {
    int dependent = first[token];
    while (dependent != NONE && !wanted.test(dependent)) {
      dependent = next[dependent];
    }
    return dependent;
  }

  /** The leftmost dependent whose label starts so. */
  int find(int token, String label) {
    return find(token, dependent -> sentence.labels()[dependent].startsWith(label));
  }

  boolean has(int token, String label) {
    return find(token, label) != NONE;
  }

  /** The lower-case form of that dependent, or nothing. */
  String form(int token, String label) {
    int dependent = find(token, label);
    return dependent == NONE ? "" : sentence.form(dependent).toLowerCase(Locale.ROOT);
  }

  /** The token by which the span hangs in the tree. */
  int top(int start, int end) {
    for (int token = start; token < end; token++) {
      int head = sentence.heads()[token];
      if (head < start || head >= end) {
        return token;
      }
    }
    return end - 1;
  }
}
