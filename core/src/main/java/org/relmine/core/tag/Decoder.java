package org.relmine.core.tag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Turns the rules' scores for a sentence's words into spans that do not overlap. */
public final class Decoder {
  /** Within a span, a score for its first or last word counts against it from here up. */
  private static final float RIVAL = -0.5f;

  private static final Set<String> MODIFIERS =
      Set.of("compound", "amod", "nummod", "flat", "nmod", "case", "advmod", "punct", "det");

  private final List<String> tags;
  private final int firstColumn;

  /** Each tag has {@link Place#COUNT} columns of scores, from the given one on. */
  Decoder(List<String> tags, int firstColumn) {
    this.tags = tags;
    this.firstColumn = firstColumn;
  }

  /** The spans with the highest total score, by dynamic programming. */
  List<TaggedSpan> spans(int sentence, float[][] scores, float bias) {
    float[] best = new float[scores.length + 1];
    int[] lastTag = new int[best.length];
    int[] lastStart = new int[best.length];
    float[] open = new float[tags.size()];
    int[] openStart = new int[open.length];
    Arrays.fill(open, Float.NEGATIVE_INFINITY);
    for (int token = 0; token < scores.length; token++) {
      best[token + 1] = best[token];
      lastTag[token + 1] = -1;
      for (int tag = 0; tag < open.length; tag++) {
        float first = score(scores[token], tag, Place.FIRST);
        float last = score(scores[token], tag, Place.LAST);
        float continued = open[tag] - Math.max(0, first - RIVAL);
        if (best[token] + first > continued) {
          continued = best[token] + first;
          openStart[tag] = token;
        }
        continued += score(scores[token], tag, Place.INSIDE) + bias;
        if (continued + last > best[token + 1]) {
          best[token + 1] = continued + last;
          lastTag[token + 1] = tag;
          lastStart[token + 1] = openStart[tag];
        }
        open[tag] = continued - Math.max(0, last - RIVAL);
      }
    }
    List<TaggedSpan> spans = new ArrayList<>();
    for (int end = scores.length; end > 0; end = lastTag[end] < 0 ? end - 1 : lastStart[end]) {
      if (lastTag[end] >= 0) {
        spans.add(new TaggedSpan(sentence, lastStart[end], end, tags.get(lastTag[end])));
      }
    }
    return spans;
  }

  /** The paper's way: each word that a rule takes for a last word, with its modifiers before it. */
  List<TaggedSpan> chunks(int number, Sentence sentence, float[][] scores, float bias) {
    List<TaggedSpan> spans = new ArrayList<>();
    int taken = 0;
    for (int token = 0; token < scores.length; token++) {
      int best = 0;
      for (int tag = 1; tag < tags.size(); tag++) {
        best =
            score(scores[token], tag, Place.LAST) > score(scores[token], best, Place.LAST)
                ? tag
                : best;
      }
      if (score(scores[token], best, Place.LAST) + bias > 0) {
        spans.add(
            new TaggedSpan(number, chunkStart(sentence, token, taken), token + 1, tags.get(best)));
        taken = token + 1;
      }
    }
    return spans;
  }

  private static int chunkStart(Sentence sentence, int last, int earliest) {
    int start = last;
    while (start > earliest && modifies(sentence, start - 1, last)) {
      start--;
    }
    while (start < last && isFunctionWord(sentence.partsOfSpeech()[start])) {
      start++;
    }
    return start;
  }

  private static boolean modifies(Sentence sentence, int token, int last) {
    int reached = token;
    while (reached != last
        && reached != Sentence.ROOT
        && MODIFIERS.contains(sentence.labels()[reached])) {
      reached = sentence.heads()[reached];
    }
    return reached == last;
  }

  public static boolean isFunctionWord(PartOfSpeech kind) {
    return switch (kind) {
      case DET, ADP, PUNCT, AUX, PART, CCONJ, SCONJ, PRON -> true;
      default -> false;
    };
  }

  private float score(float[] scores, int tag, Place place) {
    return scores[firstColumn + tag * Place.COUNT + place.ordinal()];
  }
}
