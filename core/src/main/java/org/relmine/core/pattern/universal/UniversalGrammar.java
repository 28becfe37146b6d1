package org.relmine.core.pattern.universal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.Grammar;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.Setting;

/**
 * Patterns in a language that has no grammar of its own here. X is in a predicate's subject and Y
 * in one of its other arguments, with only common words on the way: "X wurde in Y geboren".
 */
public final class UniversalGrammar implements Grammar {
  /** The tag of a word that denies, which the CoNLL-U reader takes from its features. */
  public static final String NEGATION = "NEG";

  private static final Set<String> IN_SUBJECT = Set.of("nmod");
  private static final Set<String> IN_PREDICATE = Set.of("obj", "iobj", "obl", "nmod", "xcomp");

  private final int maxArcs;

  public UniversalGrammar(Setting.Source settings) {
    maxArcs = PatternSettings.MAX_ARCS.from(settings);
  }

  @Override
  public List<Link> links(Sentence sentence, List<Span> phrases, Predicate<Span> isArgument) {
    List<Link> links = new ArrayList<>();
    if (sentence.text().endsWith("?") || sentence.text().endsWith("？")) {
      return links;
    }
    UniversalTree tree = UniversalTree.of(sentence);
    List<Span> arguments = phrases.stream().filter(isArgument).toList();
    List<List<List<Integer>>> clauses = new ArrayList<>();
    arguments.forEach(y -> clauses.add(waysToPredicates(tree, tree.slot(y))));
    for (Span x : arguments) {
      List<Integer> aboveX = climb(tree, tree.slot(x), IN_SUBJECT);
      for (int y = 0; y < arguments.size(); y++) {
        Span other = arguments.get(y);
        route(tree, aboveX, clauses.get(y))
            .ifPresent(route -> links.add(new Link(x, other, route::phrasing)));
      }
    }
    return links;
  }

  private Optional<UniversalRoute> route(
      UniversalTree tree, List<Integer> aboveX, List<List<Integer>> waysFromY) {
    for (List<Integer> fromY : waysFromY) {
      int subject = aboveX.indexOf(tree.subject(fromY.get(fromY.size() - 1)));
      if (subject >= 0 && subject + fromY.size() <= maxArcs && !fromY.contains(aboveX.get(0))) {
        return Optional.of(new UniversalRoute(tree, aboveX.subList(0, subject + 1), fromY));
      }
    }
    return Optional.empty();
  }

  /** Each way leads from the token up to a predicate, which is the token itself after a copula. */
  private static List<List<Integer>> waysToPredicates(UniversalTree tree, int token) {
    List<Integer> above = climb(tree, token, IN_PREDICATE);
    List<List<Integer>> ways = new ArrayList<>();
    for (int i = 0; i < above.size(); i++) {
      if (i == 0 ? !tree.children(token, "cop").isEmpty() : tree.isPredicate(above.get(i))) {
        ways.add(above.subList(0, i + 1));
      }
    }
    return ways;
  }

  /** The token and its heads, as far as the arcs are of these kinds and the words are common. */
  private static List<Integer> climb(UniversalTree tree, int start, Set<String> relations) {
    List<Integer> way = new ArrayList<>(List.of(start));
    for (int token = start; relations.contains(tree.relation(token)); token = tree.head(token)) {
      int head = tree.head(token);
      if (head == Sentence.ROOT
          || tree.is(head, PartOfSpeech.PROPN)
          || tree.is(head, PartOfSpeech.NUM)
          || tree.is(head, PartOfSpeech.PRON)) {
        break;
      }
      way.add(head);
    }
    return way;
  }
}
