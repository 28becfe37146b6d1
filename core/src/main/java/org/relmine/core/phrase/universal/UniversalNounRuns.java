package org.relmine.core.phrase.universal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.Span;

/** Noun runs in any language, from universal tags and labels alone. */
public record UniversalNounRuns(boolean wholeNames) implements NounRuns {
  @Override
  public boolean isWholeName(String word) {
    return wholeNames && Character.isUpperCase(word.codePointAt(0));
  }

  @Override
  public List<List<Span>> find(Sentence sentence) {
    List<List<Span>> runs = new ArrayList<>();
    int runEnd = -1;
    for (int token = 0; token < sentence.size(); ) {
      PartOfSpeech tag = sentence.partsOfSpeech()[token];
      boolean proper = tag == PartOfSpeech.PROPN;
      int end = proper && wholeNames ? endOfName(sentence, token) : token + 1;
      if (proper || tag == PartOfSpeech.NOUN) {
        boolean whole = proper && wholeNames;
        if (whole || runEnd != token || !areLinked(sentence, token - 1, token)) {
          runs.add(new ArrayList<>(2));
        }
        String text =
            proper
                ? sentence.text().substring(sentence.starts()[token], sentence.ends()[end - 1])
                : sentence.lemmas()[token].toLowerCase(Locale.ROOT);
        runs.get(runs.size() - 1).add(new Span(token, end, text, proper));
        runEnd = whole ? -1 : end;
      }
      token = end;
    }
    return runs;
  }

  /** A name takes in its flat parts, with a hyphen or "de" between them, and linked names. */
  private static int endOfName(Sentence sentence, int start) {
    int end = start + 1;
    for (int next = end; next < sentence.size() && next <= end + 1; next++) {
      int head = sentence.heads()[next];
      boolean flat = sentence.labels()[next].startsWith("flat") && head >= start && head < end;
      boolean linked =
          next == end
              && sentence.partsOfSpeech()[next] == PartOfSpeech.PROPN
              && areLinked(sentence, next - 1, next);
      end = flat || linked ? next + 1 : end;
    }
    return end;
  }

  /** With free word order, two nouns side by side are often two arguments. */
  private static boolean areLinked(Sentence sentence, int left, int right) {
    return sentence.labels()[left].startsWith("compound")
        || sentence.labels()[right].startsWith("flat")
        || (sentence.labels()[right].startsWith("compound") && sentence.heads()[right] <= left);
  }
}
