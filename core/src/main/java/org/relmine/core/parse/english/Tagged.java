package org.relmine.core.parse.english;

import java.util.Arrays;
import java.util.List;
import org.relmine.core.parse.PartOfSpeech;

/**
 * A tagged sentence, laid out for feature extraction: each array has an entry for every token, and
 * then a few that stand for a missing token, starting at index {@link #size}.
 */
final class Tagged {
  private static final int PADDING = 4;

  final Tokens tokens;
  final int size;
  final int[] word;
  final int[] cluster;
  final int[] broadCluster;
  final int[] tag;
  final int[] universal;

  /** The tagger's second choice where it was a close call, else its first. */
  final int[] alternative;

  /** The number of punctuation marks before each token. */
  final int[] marksBefore;

  /** The distance to the next finite verb, or 0 if none follows. */
  final int[] nextFinite;

  Tagged(Tokens tokens, int[] tags, int[] alternatives, List<Tag> tagSet) {
    this.tokens = tokens;
    size = tokens.size();
    word = new int[size + PADDING];
    cluster = new int[size + PADDING];
    broadCluster = new int[size + PADDING];
    marksBefore = new int[size + PADDING];
    nextFinite = new int[size + PADDING];
    universal = new int[size + PADDING];
    tag = Arrays.copyOf(tags, size + PADDING);
    alternative = Arrays.copyOf(alternatives, size + PADDING);
    Arrays.fill(tag, size, tag.length, -1);
    Arrays.fill(universal, size, tag.length, -1);
    for (int i = 0; i < size; i++) {
      word[i] = tokens.words()[i].lower();
      cluster[i] = tokens.words()[i].cluster();
      broadCluster[i] = tokens.words()[i].broadCluster();
      PartOfSpeech partOfSpeech = tagSet.get(tags[i]).universal();
      universal[i] = partOfSpeech.ordinal();
      marksBefore[i + 1] = marksBefore[i] + (partOfSpeech == PartOfSpeech.PUNCT ? 1 : 0);
    }
    for (int i = size - 1; i >= 0; i--) {
      nextFinite[i] =
          tagSet.get(tags[i]).isFinite() ? 1 : nextFinite[i + 1] == 0 ? 0 : nextFinite[i + 1] + 1;
    }
  }

  /** The index of the token before, or of a missing token. */
  int before(int token) {
    return token > 0 && token < size ? token - 1 : size;
  }

  boolean is(int token, PartOfSpeech partOfSpeech) {
    return universal[token] == partOfSpeech.ordinal();
  }

  /** Exact for short distances, then coarser. */
  static int grade(int distance) {
    return distance < 5 ? distance : distance < 8 ? 5 : distance < 14 ? 6 : 7;
  }
}
