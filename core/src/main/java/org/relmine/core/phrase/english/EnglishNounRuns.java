package org.relmine.core.phrase.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.Span;

/** English noun runs. With whole names, dates are no nouns. */
public record EnglishNounRuns(boolean wholeNames) implements NounRuns {
  @Override
  public boolean isWholeName(String word) {
    int first = word.codePointAt(0);
    return wholeNames && first != Character.toLowerCase(first);
  }

  @Override
  public List<List<Span>> find(Sentence sentence) {
    List<List<Span>> runs = new ArrayList<>();
    Dependents tree = new Dependents(sentence);
    Names names = new Names(sentence, tree);
    Kinds kinds = new Kinds(sentence);
    int runEnd = -1;
    for (int token = 0; token < sentence.size(); ) {
      int nameEnd = wholeNames ? names.endOfNameAt(token) : token;
      if (nameEnd > token) {
        int start = names.afterRank(token, nameEnd);
        runs.add(List.of(new Span(start, nameEnd, names.text(start, nameEnd), true)));
        token = nameEnd;
        continue;
      }
      int kindEnd = wholeNames ? kinds.endOfKindAt(token) : token;
      if (kindEnd > token) {
        String text = names.text(token, kindEnd);
        text = token == 0 ? text.toLowerCase(Locale.ROOT) : text;
        runs.add(List.of(new Span(token, kindEnd, text, Span.Sort.KIND)));
        token = kindEnd;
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
