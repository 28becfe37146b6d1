package org.relmine.core.phrase;

import java.util.List;
import java.util.function.Supplier;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.english.EnglishReferences;
import org.relmine.core.phrase.japanese.JapaneseReferences;
import org.relmine.core.settings.PairSettings;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** Gives the short names and pronouns of one document the full names that they stand for. */
public interface References {
  References NONE = (sentence, phrases) -> phrases;

  /** Makes an instance for each document. */
  static Supplier<References> of(Setting.Source settings) {
    boolean wanted =
        PairSettings.REFERENCES.from(settings) && ParseSettings.WHOLE_NAMES.from(settings);
    if (!wanted) {
      return () -> NONE;
    }
    return switch (ParseSettings.LANGUAGE.from(settings)) {
      case EN -> EnglishReferences::forDocument;
      case JA -> JapaneseReferences::new;
      case OTHER -> () -> NONE;
    };
  }

  /**
   * Takes the document's next sentence. Every text that it gives a phrase is that of an earlier
   * phrase, and so is a known entity.
   *
   * @return the phrases with the references among them, in text order and never overlapping
   */
  List<Span> resolve(Sentence sentence, List<Span> phrases);
}
