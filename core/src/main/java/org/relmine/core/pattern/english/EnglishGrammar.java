package org.relmine.core.pattern.english;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.Grammar;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.Setting;

/** English patterns: "X wrote Y", "X is the capital of Y". */
public final class EnglishGrammar implements Grammar {
  private static final Comparator<Link> TEXT_ORDER =
      Comparator.<Link>comparingInt(link -> link.x().start())
          .thenComparingInt(link -> link.y().start());

  private final boolean resolve;
  private final int maxArcs;

  public EnglishGrammar(Setting.Source settings) {
    resolve = PatternSettings.RESOLVE.from(settings);
    maxArcs = PatternSettings.MAX_ARCS.from(settings);
  }

  @Override
  public List<Link> links(Sentence sentence, List<Span> phrases, Predicate<Span> isArgument) {
    if (!resolve) {
      return read(sentence, phrases, isArgument).stream()
          .map(r -> new Link(r.x(), r.y(), r::phrasing))
          .toList();
    }
    if (sentence.text().endsWith("?")) {
      return List.of();
    }
    List<Reading> parsed = new ArrayList<>(read(sentence, phrases, isArgument));
    List<Reading> byOrder = read(WordOrderTree.of(sentence, phrases), phrases, isArgument);
    parsed.removeIf(
        reading ->
            reading.isEquation()
                && byOrder.stream()
                    .anyMatch(other -> other.hasEndsOf(reading) && !other.isEquation()));
    List<Link> links = new ArrayList<>();
    for (Reading reading : parsed) {
      boolean agreed = byOrder.stream().anyMatch(reading::agreesWith);
      links.add(link(sentence, reading, agreed ? Set.of() : Set.of(Doubt.PARSER_ONLY)));
    }
    for (Reading reading : byOrder) {
      if (parsed.stream().noneMatch(reading::hasEndsOf) && !isConditional(sentence)) {
        links.add(link(sentence, reading, Set.of(Doubt.ORDER_ONLY)));
      }
    }
    links.sort(TEXT_ORDER);
    return links;
  }

  /** Word order does not show where a condition ends. */
  private static boolean isConditional(Sentence sentence) {
    return Arrays.stream(sentence.lemmas())
        .anyMatch(lemma -> Resolver.CONDITIONS.contains(lemma.toLowerCase(Locale.ROOT)));
  }

  private List<Reading> read(Sentence tree, List<Span> phrases, Predicate<Span> isArgument) {
    List<Word> words = WordTree.of(tree, phrases);
    TreeArcs.add(words, !resolve);
    if (resolve) {
      Resolver.resolve(words);
    }
    return Lists.transform(
        new RouteFinder(words, resolve, maxArcs)
            .find(word -> word.phrase != null && isArgument.test(word.phrase)),
        route -> new Reading(words, route));
  }

  private static Link link(Sentence sentence, Reading reading, Set<Doubt> ofSource) {
    Set<Doubt> doubts = Doubt.about(reading, sentence);
    doubts.addAll(ofSource);
    return new Link(reading.x(), reading.y(), reading::phrasing, Doubt.confidence(doubts));
  }
}
