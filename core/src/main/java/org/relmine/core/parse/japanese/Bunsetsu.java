package org.relmine.core.parse.japanese;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.relmine.core.parse.Sentence;

/**
 * The unit of Japanese dependency: content words and the function words that follow them.
 *
 * @param start its first token
 * @param end one past its last token
 * @param head the index of the bunsetsu that it depends on, or {@link Sentence#ROOT}
 */
public record Bunsetsu(int start, int end, int head, Link link) {
  /** The label of a word in parentheses, which stays in the bunsetsu that they interrupt. */
  static final String ASIDE = "dep:aside";

  private static final Set<String> INNER_LABELS =
      Set.of("compound", "nummod", "flat", "case", "mark", "aux", "cop", "fixed", "punct", ASIDE);

  /** How a bunsetsu depends on its head. The initial is the letter that KNP and CaboCha write. */
  public enum Link {
    DEPENDENT,
    PARALLEL,
    APPOSITION;

    char letter() {
      return name().charAt(0);
    }

    static Link ofLetter(char letter) {
      return letter == 'P' ? PARALLEL : letter == 'A' ? APPOSITION : DEPENDENT;
    }

    private static Link ofLabel(String label) {
      return label.equals("conj") ? PARALLEL : label.equals("appos") ? APPOSITION : DEPENDENT;
    }
  }

  boolean isEmpty() {
    return start == end;
  }

  /**
   * The bunsetsu of a Universal Dependencies tree: each is a word with the adjacent compound parts,
   * function words and punctuation that hang from it. They cover the tokens and form a forest.
   */
  public static List<Bunsetsu> of(Sentence sentence) {
    int[] anchors = anchors(sentence);
    int[] indexAt = new int[anchors.length];
    for (int token = 1; token < anchors.length; token++) {
      indexAt[token] = indexAt[token - 1] + (anchors[token] == anchors[token - 1] ? 0 : 1);
    }
    List<Bunsetsu> all = new ArrayList<>();
    for (int start = 0, end = 1; end <= anchors.length; end++) {
      if (end == anchors.length || anchors[end] != anchors[start]) {
        int anchor = anchors[start];
        boolean holdsAnchor = anchor >= start && anchor < end;
        int governor = holdsAnchor ? sentence.heads()[anchor] : anchor;
        all.add(
            new Bunsetsu(
                start,
                end,
                governor == Sentence.ROOT ? Sentence.ROOT : indexAt[anchors[governor]],
                holdsAnchor ? Link.ofLabel(sentence.labels()[anchor]) : Link.DEPENDENT));
        start = end;
      }
    }
    return all;
  }

  private static int[] anchors(Sentence sentence) {
    int[] anchors = new int[sentence.size()];
    for (int token = 0; token < anchors.length; token++) {
      int anchor = token;
      while (sentence.heads()[anchor] != Sentence.ROOT
          && INNER_LABELS.contains(sentence.labels()[anchor])) {
        anchor = sentence.heads()[anchor];
      }
      anchors[token] = anchor;
    }
    return anchors;
  }
}
