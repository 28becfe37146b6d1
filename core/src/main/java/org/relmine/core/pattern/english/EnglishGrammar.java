package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.Grammar;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.Setting;

/** English patterns: "X wrote Y", "X is the capital of Y". */
public final class EnglishGrammar implements Grammar {
  private final boolean resolve;
  private final int maxArcs;

  public EnglishGrammar(Setting.Source settings) {
    resolve = PatternSettings.RESOLVE.from(settings);
    maxArcs = PatternSettings.MAX_ARCS.from(settings);
  }

  @Override
  public List<Link> links(Sentence sentence, List<Span> phrases, Predicate<Span> isArgument) {
    if (resolve && sentence.text().endsWith("?")) {
      return List.of();
    }
    List<Word> words = WordTree.of(sentence, phrases);
    TreeArcs.add(words, !resolve);
    if (resolve) {
      Resolver.resolve(words);
    }
    List<Link> links = new ArrayList<>();
    for (Route route :
        new RouteFinder(words, resolve, maxArcs)
            .find(word -> word.phrase != null && isArgument.test(word.phrase))) {
      links.add(
          new Link(
              Objects.requireNonNull(words.get(route.x()).phrase),
              Objects.requireNonNull(words.get(route.y()).phrase),
              () -> Phraser.phrase(words, route)));
    }
    return links;
  }
}
