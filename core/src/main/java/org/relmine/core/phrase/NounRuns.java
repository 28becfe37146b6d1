package org.relmine.core.phrase;

import java.util.List;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.english.EnglishNounRuns;
import org.relmine.core.phrase.japanese.JapaneseNounRuns;
import org.relmine.core.phrase.universal.UniversalNounRuns;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/**
 * Finds the runs of adjacent nouns in a sentence: the raw material of phrases and entities. With
 * {@code parse.whole-names}, each name is a run of its own with one word, so that no phrase pass
 * has to put it together.
 */
public interface NounRuns {
  static NounRuns of(Setting.Source settings) {
    boolean wholeNames = ParseSettings.WHOLE_NAMES.from(settings);
    return switch (ParseSettings.LANGUAGE.from(settings)) {
      case EN -> new EnglishNounRuns(wholeNames);
      case JA -> new JapaneseNounRuns(wholeNames);
      case OTHER -> new UniversalNounRuns(wholeNames);
    };
  }

  /** The runs in text order. */
  List<List<Span>> find(Sentence sentence);

  /** Whether the only word of a run is a whole name, which is then in no bigram. */
  boolean isWholeName(String word);
}
