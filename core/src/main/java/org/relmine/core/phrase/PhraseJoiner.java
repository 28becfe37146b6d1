package org.relmine.core.phrase;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.text.Digests;

/**
 * Applies the phrase passes to a noun run. Each pass joins its bigrams greedily from the left, and
 * uses no word twice. Holds at most 22 bytes per bigram.
 */
public final class PhraseJoiner {
  private final List<LongSet> passes = new ArrayList<>();

  /** Adds a bigram that the pass, counted from 1, joins. */
  public void add(int pass, String left, String right) {
    while (passes.size() < pass) {
      passes.add(new LongOpenHashSet());
    }
    passes.get(pass - 1).add(key(left, right));
  }

  public List<String> joinWords(List<String> run) {
    return apply(run, Function.identity(), PhraseJoiner::join);
  }

  public List<Span> joinSpans(List<Span> run) {
    return apply(run, Span::text, Span::join);
  }

  /** With a space between, unless the script on either side has none. */
  public static String join(String left, String right) {
    boolean unspaced =
        Scripts.isJapanese(left.codePointBefore(left.length()))
            || Scripts.isJapanese(right.codePointAt(0));
    return unspaced ? left + right : left + ' ' + right;
  }

  private <T> List<T> apply(List<T> run, Function<T, String> text, BinaryOperator<T> join) {
    List<T> current = run;
    for (int pass = 0; pass < passes.size() && current.size() > 1; pass++) {
      List<T> next = new ArrayList<>(current.size());
      for (int i = 0; i < current.size(); ) {
        T left = current.get(i++);
        boolean joins =
            i < current.size()
                && passes.get(pass).contains(key(text.apply(left), text.apply(current.get(i))));
        next.add(joins ? join.apply(left, current.get(i++)) : left);
      }
      current = next;
    }
    return current;
  }

  private static long key(String left, String right) {
    return Digests.of(left + '\t' + right);
  }
}
