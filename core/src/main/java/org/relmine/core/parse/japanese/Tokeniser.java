package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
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
  private static final int MAX_WORD = 48;

  /** A reading that costs this much more than the best one with the same end is given up. */
  private static final int BEAM = 8000;

  private static final int NONE = -1;
  private static final int BOUNDARY_CONTEXT = 0;

  private final JumanDictionary dictionary = JumanDictionary.SHARED.get();

  private final IntArrayList rivals = new IntArrayList();

  private final Spelling text = new Spelling();

  /** For each place, the last node that ends there. */
  private int[] lastEnding = new int[0];

  private long[] lowestEnding = new long[0];

  // A node is a reading of a span with the cheapest way to reach it. Node 0 is the text's start.
  private int nodes;
  private Entry[] entries = new Entry[1024];
  private int[] starts = new int[entries.length];
  private int[] ends = new int[entries.length];
  private int[] contexts = new int[entries.length];
  private long[] costs = new long[entries.length];
  private int[] previous = new int[entries.length];
  private int[] sameEnd = new int[entries.length];

  /** The words outside the asides, which are given as starts and ends in turn. */
  List<Token> tokenise(String sentence, IntList asides) {
    text.clear();
    int from = 0;
    for (int i = 0; i < asides.size(); i += 2) {
      text.append(sentence, from, asides.getInt(i));
      from = asides.getInt(i + 1);
    }
    text.append(sentence, from, sentence.length());
    return search();
  }

  List<Token> tokenise(String sentence, int from, int to) {
    text.clear();
    text.append(sentence, from, to);
    return search();
  }

  private List<Token> search() {
    if (lastEnding.length <= text.length) {
      lastEnding = new int[2 * text.length + 1];
      lowestEnding = new long[lastEnding.length];
    }
    Arrays.fill(lastEnding, 0, text.length + 1, NONE);
    Arrays.fill(lowestEnding, 0, text.length + 1, Long.MAX_VALUE / 2);
    lastEnding[0] = 0;
    lowestEnding[0] = 0;
    sameEnd[0] = NONE;
    nodes = 1;
    for (int at = 0; at < text.length; at++) {
      if (text.chars[at] == Spelling.SPACE) {
        lastEnding[at + 1] = lastEnding[at];
        lowestEnding[at + 1] = lowestEnding[at];
      } else if (lastEnding[at] != NONE) {
        gatherRivals(at);
        addGuesses(at, addWords(at));
      }
    }
    gatherRivals(text.length);
    List<Token> tokens = new ArrayList<>(text.length);
    for (int node = cheapestRival(BOUNDARY_CONTEXT); node > 0; node = previous[node]) {
      tokens.add(token(starts[node], ends[node], entries[node]));
    }
    Collections.reverse(tokens);
    return tokens;
  }

  /** Returns whether any word starts here. */
  private boolean addWords(int at) {
    boolean found = false;
    int limit = Math.min(text.length, at + MAX_WORD);
    SpellingTrie trie = dictionary.spellings;
    int node = SpellingTrie.ROOT;
    for (int end = at + 1; end <= limit && text.chars[end - 1] != Spelling.SPACE; end++) {
      node = trie.step(node, text.chars[end - 1]);
      if (node == SpellingTrie.NOWHERE) {
        break;
      }
      boolean isLast = trie.hasOneEnding(node);
      int wordEnd =
          isLast
              ? trie.endOfEnding(node, text.chars, end, limit)
              : trie.endsWord(node) ? end : SpellingTrie.NOWHERE;
      if (wordEnd != SpellingTrie.NOWHERE) {
        add(dictionary.readings(node), at, wordEnd);
        found = true;
      }
      if (isLast) {
        break;
      }
    }
    return found;
  }

  private void addGuesses(int at, boolean known) {
    CharacterKind kind = CharacterKind.of(text.chars[at]);
    if (known && !kind.formsRuns()) {
      return;
    }
    int most = kind.formsRuns() ? MAX_WORD : kind == CharacterKind.SYMBOL ? 1 : 2;
    int end = at + 1;
    for (; end < Math.min(text.length, at + most) && continues(end, kind); end++) {
      if (!kind.formsRuns()) {
        add(dictionary.guesses(kind), at, end);
      }
    }
    add(dictionary.guesses(kind), at, end);
  }

  /** A number goes on over its commas and its point. */
  private boolean continues(int at, CharacterKind kind) {
    char c = text.chars[at];
    if (kind == CharacterKind.DIGIT && (c == '，' || c == '．')) {
      return at + 1 < text.length && Character.isDigit(text.chars[at + 1]);
    }
    return CharacterKind.of(c) == kind;
  }

  private void add(Entry readings, int start, int end) {
    for (Entry entry = readings; entry != null; entry = entry.next()) {
      int rival = cheapestRival(entry.leftContext());
      long cost = costAfter(rival, entry.leftContext()) + entry.cost();
      if (cost > lowestEnding[end] + BEAM) {
        continue;
      }
      if (nodes == entries.length) {
        grow();
      }
      lowestEnding[end] = Math.min(lowestEnding[end], cost);
      entries[nodes] = entry;
      starts[nodes] = start;
      ends[nodes] = end;
      contexts[nodes] = entry.rightContext();
      costs[nodes] = cost;
      previous[nodes] = rival;
      sameEnd[nodes] = lastEnding[end];
      lastEnding[end] = nodes++;
    }
  }

  /** Keeps the nodes that end here and are within the beam as the rivals for what follows. */
  private void gatherRivals(int at) {
    rivals.clear();
    for (int node = lastEnding[at]; node != NONE; node = sameEnd[node]) {
      if (costs[node] <= lowestEnding[at] + BEAM) {
        rivals.add(node);
      }
    }
  }

  private int cheapestRival(int context) {
    int[] candidates = rivals.elements();
    int cheapest = NONE;
    long lowest = Long.MAX_VALUE;
    for (int i = 0; i < rivals.size(); i++) {
      long cost = costAfter(candidates[i], context);
      cheapest = cost <= lowest ? candidates[i] : cheapest;
      lowest = Math.min(lowest, cost);
    }
    return cheapest;
  }

  private long costAfter(int node, int context) {
    return costs[node] + dictionary.connection(contexts[node], context);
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

  private Token token(int start, int end, Entry entry) {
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
