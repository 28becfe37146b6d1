package org.relmine.core.pattern;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.relmine.avro.Phrasing;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.english.EnglishGrammar;
import org.relmine.core.pattern.japanese.JapaneseGrammar;
import org.relmine.core.pattern.universal.UniversalGrammar;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** Reads the patterns of one language off its dependency trees. */
public interface Grammar {
  /**
   * Two phrases and the pattern between them, which is put into words only on demand.
   *
   * @param confidence how often a link of this build is what its sentence says, below 1
   */
  record Link(Span x, Span y, Supplier<Phrasing> phrasing, float confidence) {
    /** Any parse can be wrong. */
    private static final float USUAL_CONFIDENCE = 0.8f;

    public Link(Span x, Span y, Supplier<Phrasing> phrasing) {
      this(x, y, phrasing, USUAL_CONFIDENCE);
    }
  }

  static Grammar of(Setting.Source settings) {
    return switch (ParseSettings.LANGUAGE.from(settings)) {
      case EN -> new EnglishGrammar(settings);
      case JA -> new JapaneseGrammar(settings);
      case OTHER -> new UniversalGrammar(settings);
    };
  }

  /** The links between those of the sentence's phrases that are arguments, by X and then Y. */
  List<Link> links(Sentence sentence, List<Span> phrases, Predicate<Span> isArgument);
}
