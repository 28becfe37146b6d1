package org.relmine.core.pattern.japanese;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.WordClass;
import org.relmine.core.pattern.Grammar;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.Setting;

/** Japanese patterns: XがYを書く, XはYの首都だ. */
public final class JapaneseGrammar implements Grammar {
  private final boolean resolve;
  private final int maxArcs;

  public JapaneseGrammar(Setting.Source settings) {
    resolve = PatternSettings.RESOLVE.from(settings);
    maxArcs = PatternSettings.MAX_ARCS.from(settings);
  }

  @Override
  public List<Link> links(Sentence sentence, List<Span> phrases, Predicate<Span> isArgument) {
    if (resolve && (sentence.text().endsWith("？") || sentence.text().endsWith("?"))) {
      return List.of();
    }
    Span last = phrases.isEmpty() ? null : phrases.get(phrases.size() - 1);
    Span omitted =
        last != null
                && last.sort() == Span.Sort.REFERENCE
                && WordClass.of(sentence, last.start()) == WordClass.STOP
            ? last
            : null;
    List<Unit> units =
        Units.of(sentence, phrases.subList(0, phrases.size() - (omitted == null ? 0 : 1)));
    return (resolve ? Statements.of(units, omitted) : ShortestPaths.of(units, maxArcs))
        .stream()
            .filter(link -> isArgument.test(link.x()) && isArgument.test(link.y()))
            .sorted(
                Comparator.<Link>comparingInt(link -> link.x().start())
                    .thenComparingInt(link -> link.y().start()))
            .toList();
  }
}
