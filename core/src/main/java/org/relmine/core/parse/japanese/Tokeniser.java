package org.relmine.core.parse.japanese;

import com.atilika.kuromoji.dict.ConnectionCosts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Finds the cheapest sequence of dictionary words that spells a text, as MeCab does, in time linear
 * in its length. Kuromoji's own search has no cap on the length of a word, and cuts characters
 * outside the BMP in two. Serves one thread.
 */
final class Tokeniser {
  /** The most characters in a word. */
  static final int MAX_WORD = 48;

  private static final int NONE = -1;
  private static final int BOUNDARY_CONTEXT = 0;

  private final JumanDictionary dictionary = JumanDictionary.SHARED.get();
  private final ConnectionCosts connections = dictionary.connections;

  /** For each place, the last node that ends there. */
  private int[] lastEnding = new int[0];

  // A node is a reading of a span with the cheapest way to reach it. Node 0 is the text's start.
  private int nodes;
  private Entry[] entries = new Entry[1024];
  private int[] starts = new int[entries.length];
  private int[] ends = new int[entries.length];
  private int[] contexts = new int[entries.length];
  private long[] costs = new long[entries.length];
  private int[] previous = new int[entries.length];
  private int[] sameEnd = new int[entries.length];

  List<Token> tokenise(Spelling text) {
    if (lastEnding.length <= text.length) {
      lastEnding = new int[2 * text.length + 1];
    }
    Arrays.fill(lastEnding, 0, text.length + 1, NONE);
    lastEnding[0] = 0;
    sameEnd[0] = NONE;
    nodes = 1;
    for (int at = 0; at < text.length; at++) {
      if (text.chars[at] == Spelling.SPACE) {
        lastEnding[at + 1] = lastEnding[at];
      } else if (lastEnding[at] != NONE) {
        addGuesses(text, at, addWords(text, at));
      }
    }
    List<Token> tokens = new ArrayList<>(text.length);
    for (int node = cheapestBefore(text.length, BOUNDARY_CONTEXT);
        node > 0;
        node = previous[node]) {
      tokens.add(token(text, starts[node], ends[node], entries[node]));
    }
    Collections.reverse(tokens);
    return tokens;
  }

  /** Returns whether any word starts here. */
  private boolean addWords(Spelling text, int at) {
    boolean found = false;
    int limit = Math.min(text.length, at + MAX_WORD);
    for (int end = at + 1; end <= limit && text.chars[end - 1] != Spelling.SPACE; end++) {
      int spelling = dictionary.find(new String(text.chars, at, end - at));
      if (spelling < 0) {
        break;
      }
      if (spelling > 0) {
        add(dictionary.readings(spelling), at, end);
        found = true;
      }
    }
    return found;
  }

  private void addGuesses(Spelling text, int at, boolean known) {
    CharacterKind kind = CharacterKind.of(text.chars[at]);
    if (known && !kind.formsRuns()) {
      return;
    }
    int most = kind.formsRuns() ? MAX_WORD : kind == CharacterKind.SYMBOL ? 1 : 2;
    int end = at + 1;
    for (; end < Math.min(text.length, at + most) && continues(text, end, kind); end++) {
      if (!kind.formsRuns()) {
        add(dictionary.guesses(kind), at, end);
      }
    }
    add(dictionary.guesses(kind), at, end);
  }

  /** A number goes on over its commas and its point. */
  private static boolean continues(Spelling text, int at, CharacterKind kind) {
    char c = text.chars[at];
    if (kind == CharacterKind.DIGIT && (c == '，' || c == '．')) {
      return at + 1 < text.length && Character.isDigit(text.chars[at + 1]);
    }
    return CharacterKind.of(c) == kind;
  }

  private void add(Entry readings, int start, int end) {
    for (Entry entry = readings; entry != null; entry = entry.next()) {
      if (nodes == entries.length) {
        grow();
      }
      int before = cheapestBefore(start, entry.leftContext());
      entries[nodes] = entry;
      starts[nodes] = start;
      ends[nodes] = end;
      contexts[nodes] = entry.rightContext();
      costs[nodes] = costAfter(before, entry.leftContext()) + entry.cost();
      previous[nodes] = before;
      sameEnd[nodes] = lastEnding[end];
      lastEnding[end] = nodes++;
    }
  }

  private int cheapestBefore(int at, int context) {
    int cheapest = NONE;
    long lowest = Long.MAX_VALUE;
    for (int node = lastEnding[at]; node != NONE; node = sameEnd[node]) {
      long cost = costAfter(node, context);
      if (cost <= lowest) {
        lowest = cost;
        cheapest = node;
      }
    }
    return cheapest;
  }

  private long costAfter(int node, int context) {
    return costs[node] + connections.get(contexts[node], context);
  }

  private void grow() {
    entries = Arrays.copyOf(entries, 2 * nodes);
    starts = Arrays.copyOf(starts, 2 * nodes);
    ends = Arrays.copyOf(ends, 2 * nodes);
    contexts = Arrays.copyOf(contexts, 2 * nodes);
    costs = Arrays.copyOf(costs, 2 * nodes);
    previous = Arrays.copyOf(previous, 2 * nodes);
    sameEnd = Arrays.copyOf(sameEnd, 2 * nodes);
  }

  private static Token token(Spelling text, int start, int end, Entry entry) {
    return new Token(
        text.starts[start],
        text.ends[end - 1],
        entry,
        entry.lemma().isEmpty()
            ? new String(text.chars, start, end - start).hashCode()
            : entry.word(),
        text.chars[start],
        text.chars[end - 1],
        start > 0 && text.chars[start - 1] == Spelling.SPACE);
  }
}
