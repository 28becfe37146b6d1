package org.relmine.core.tag;

import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.List;
import org.relmine.avro.Label;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Sentence;

/**
 * Where a document's tokens stand among its characters other than white space. Such offsets hold
 * however the text is cut into sentences and tokens, so spans are scored on them.
 */
final class Positions {
  private static final CharMatcher VISIBLE = CharMatcher.whitespace().negate();

  private final int[] firstTokens;
  private final int[] starts;
  private final int[] ends;

  Positions(List<Sentence> sentences) {
    firstTokens = new int[sentences.size()];
    starts = new int[sentences.stream().mapToInt(Sentence::size).sum()];
    ends = new int[starts.length];
    int next = 0;
    int seen = 0;
    for (int i = 0; i < firstTokens.length; i++) {
      Sentence sentence = sentences.get(i);
      firstTokens[i] = next;
      int done = 0;
      for (int token = 0; token < sentence.size(); token++) {
        starts[next] = seen + width(sentence.text().substring(done, sentence.starts()[token]));
        seen = starts[next] + width(sentence.form(token));
        ends[next++] = seen;
        done = sentence.ends()[token];
      }
      seen += width(sentence.text().substring(done));
    }
  }

  static int width(String text) {
    return VISIBLE.countIn(text);
  }

  Label inCharacters(TaggedSpan span) {
    int first = firstTokens[span.getSentence()];
    return new Label(
        span.getTag(), starts[first + span.getStart()], ends[first + span.getEnd() - 1]);
  }

  Label inTokens(Label label) {
    int first = Arrays.binarySearch(ends, label.getStart());
    int end = Arrays.binarySearch(starts, label.getEnd());
    return new Label(label.getTag(), first < 0 ? ~first : first + 1, end < 0 ? ~end : end);
  }
}
