package org.relmine.core.phrase;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import org.relmine.core.count.Words;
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
    passes.get(pass - 1).add(Words.of(left, right).digest());
  }

  /** Overwrites the run. */
  public Words joinWords(Words run) {
    Words current = run;
    for (int pass = 0;
        pass < passes.size() && current.endOfWord(current.from()) < current.to();
        pass++) {
      current = apply(passes.get(pass), current);
    }
    return current;
  }

  public List<Span> joinSpans(List<Span> run) {
    if (run.size() == 1) {
      return run;
    }
    List<Span> phrases = new ArrayList<>();
    String joined = joinWords(Words.of(run.stream().map(Span::text).toArray(String[]::new))).text();
    int start = 0;
    Span phrase = run.get(0);
    for (Span next : run.subList(1, run.size())) {
      int end = start + phrase.text().length();
      if (joined.startsWith("\t", end)) {
        phrases.add(phrase);
        phrase = next;
        start = end + 1;
      } else {
        phrase = phrase.join(next);
      }
    }
    phrases.add(phrase);
    return phrases;
  }

  /** With a space between, unless the script on either side has none. */
  public static String join(String left, String right) {
    return isUnspaced(left, right) ? left + right : left + ' ' + right;
  }

  private static boolean isUnspaced(String left, String right) {
    return Scripts.isJapanese(left.codePointBefore(left.length()))
        || Scripts.isJapanese(right.codePointAt(0));
  }

  private static Words apply(LongSet bigrams, Words run) {
    Words current = run;
    byte[] bytes = run.bytes();
    for (int start = run.from(), gap = run.endOfWord(start);
        gap < current.to();
        gap = current.endOfWord(start)) {
      int end = current.endOfWord(gap + 1);
      if (!bigrams.contains(Digests.of(bytes, start, end))) {
        start = gap + 1;
      } else if ((bytes[gap - 1] | bytes[gap + 1]) < 0
          && isUnspaced(run.part(start, gap).text(), run.part(gap + 1, end).text())) {
        System.arraycopy(bytes, gap + 1, bytes, gap, current.to() - gap - 1);
        current = run.part(run.from(), current.to() - 1);
        start = end;
      } else {
        bytes[gap] = ' ';
        start = end + 1;
      }
    }
    return current;
  }
}
