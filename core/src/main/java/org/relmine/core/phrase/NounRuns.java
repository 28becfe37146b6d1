package org.relmine.core.phrase;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Finds the runs of adjacent nouns in a sentence: the raw material of phrases and entities. */
public final class NounRuns {
  private NounRuns() {}

  /** Of runs found with whole names: whether this is a name, which is then in no bigram. */
  public static boolean isWholeName(List<String> run) {
    int first = run.get(0).codePointAt(0);
    return run.size() == 1 && first != Character.toLowerCase(first);
  }

  /**
   * The runs in text order.
   *
   * @param wholeNames whether each name is a run of its own, with one word, so that no phrase pass
   *     has to put it together. Dates are then no nouns.
   */
  public static List<List<Span>> of(Sentence sentence, boolean wholeNames) {
    List<List<Span>> runs = new ArrayList<>();
    Names names = new Names(sentence);
    int runEnd = -1;
    for (int token = 0; token < sentence.size(); ) {
      int nameEnd = wholeNames ? names.endOfNameAt(token) : token;
      if (nameEnd > token) {
        runs.add(List.of(new Span(token, nameEnd, names.text(token, nameEnd), true)));
        token = nameEnd;
        continue;
      }
      PartOfSpeech tag = sentence.partsOfSpeech()[token];
      boolean proper = tag == PartOfSpeech.PROPN;
      if (tag == PartOfSpeech.NOUN || (proper && !wholeNames)) {
        if (runEnd != token) {
          runs.add(new ArrayList<>(2));
        }
        String text =
            proper ? sentence.form(token) : sentence.lemmas()[token].toLowerCase(Locale.ROOT);
        runs.get(runs.size() - 1).add(new Span(token, token + 1, text, proper));
        runEnd = token + 1;
      }
      token++;
    }
    return runs;
  }
}
