package org.relmine.core.phrase.japanese;

import java.util.ArrayList;
import java.util.List;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.Bunsetsu;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.Span;

/**
 * Japanese noun runs. With whole names, every compound is one word, since the dictionary cuts the
 * names that it lacks into pieces that mean nothing.
 */
public record JapaneseNounRuns(boolean wholeNames) implements NounRuns {
  @Override
  public boolean isWholeName(String word) {
    return wholeNames;
  }

  @Override
  public List<List<Span>> find(Sentence sentence) {
    return wholeNames
        ? new Compounds(sentence).find().stream().map(List::of).toList()
        : adjacentNouns(sentence);
  }

  private static List<List<Span>> adjacentNouns(Sentence sentence) {
    List<List<Span>> runs = new ArrayList<>();
    WordClass[] classes = WordClass.of(sentence);
    for (Bunsetsu bunsetsu : Bunsetsu.of(sentence)) {
      int runEnd = -1;
      for (int token = bunsetsu.start(); token < bunsetsu.end(); token++) {
        WordClass kind = classes[token];
        if (kind.isNominal()
            && kind != WordClass.PRONOUN
            && kind != WordClass.FORMAL_NOUN
            && sentence.partsOfSpeech()[token] != PartOfSpeech.VERB) {
          if (runEnd != token) {
            runs.add(new ArrayList<>(2));
          }
          runEnd = token + 1;
          String text = Scripts.usualWidth(sentence.form(token));
          runs.get(runs.size() - 1).add(new Span(token, runEnd, text, kind.isName()));
        }
      }
    }
    return runs;
  }
}
