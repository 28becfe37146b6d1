package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Finds the shortest paths with a predicate on them between a sentence's arguments. */
record RouteFinder(List<Word> words, boolean clausesOnly, int maxArcs) {
  private static final Comparator<Route> TEXT_ORDER =
      Comparator.comparingInt(Route::x).thenComparingInt(Route::y).thenComparingInt(Route::top);

  /** Two arguments have several routes only if those tie, as in "X wrote and directed Y". */
  List<Route> find(Predicate<Word> isArgument) {
    List<Route> routes = new ArrayList<>();
    for (Word top : words) {
      if (clausesOnly ? top.isVerb() && top.has(Role.SUBJECT) : !top.arcs.isEmpty()) {
        List<List<Arc>> branches = branches(top, isArgument);
        for (List<Arc> toX : branches) {
          for (List<Arc> toY : branches) {
            Route route = new Route(top.index, toX, toY);
            if (isPattern(route)) {
              routes.add(route);
            }
          }
        }
      }
    }
    Map<Integer, Integer> shortest = new HashMap<>();
    routes.forEach(route -> shortest.merge(ends(route), route.length(), Math::min));
    routes.removeIf(route -> route.length() > shortest.getOrDefault(ends(route), 0));
    routes.sort(TEXT_ORDER);
    return routes;
  }

  private int ends(Route route) {
    return Math.min(route.x(), route.y()) * words.size() + Math.max(route.x(), route.y());
  }

  /** The shortest way down to each argument, breadth first. */
  private List<List<Arc>> branches(Word top, Predicate<Word> isArgument) {
    List<List<Arc>> queue = new ArrayList<>(List.of(List.of()));
    List<List<Arc>> branches = new ArrayList<>();
    boolean[] reached = new boolean[words.size()];
    reached[top.index] = true;
    for (int next = 0; next < queue.size(); next++) {
      List<Arc> branch = queue.get(next);
      Word end = branch.isEmpty() ? top : words.get(branch.get(branch.size() - 1).dependent());
      if (isArgument.test(end)) {
        branches.add(branch);
      }
      for (Arc arc : end.arcs) {
        if (!reached[arc.dependent()] && branch.size() < maxArcs && mayFollow(branch, arc)) {
          reached[arc.dependent()] = true;
          List<Arc> longer = new ArrayList<>(branch);
          longer.add(arc);
          queue.add(longer);
        }
      }
    }
    return branches;
  }

  private boolean mayFollow(List<Arc> branch, Arc arc) {
    if (!clausesOnly || branch.isEmpty()) {
      return true;
    }
    Word inner = words.get(arc.head());
    Role reachedAs = branch.get(branch.size() - 1).role();
    boolean isWord =
        switch (inner.partOfSpeech) {
          case NOUN, VERB, AUX, ADJ, ADV -> !inner.isName();
          default -> inner.isPartitive();
        };
    return isWord
        && arc.role() != Role.SUBJECT
        && (arc.role() != Role.MODIFIER || reachedAs == Role.COMPLEMENT)
        && (branch.get(0).role() != Role.SUBJECT || branch.size() == 1);
  }

  private boolean isPattern(Route route) {
    if (route.length() > maxArcs || !wordedFirst(route.toX(), route.toY())) {
      return false;
    }
    if (clausesOnly) {
      return route.toX().get(0).role() == Role.SUBJECT
          && route.toY().get(0).role() != Role.SUBJECT
          && !skipsComplement(route);
    }
    return words.get(route.top()).isVerb() || hasVerb(route.toX()) || hasVerb(route.toY());
  }

  /** "X is Z in Y" says nothing without its Z. */
  private boolean skipsComplement(Route route) {
    Word top = words.get(route.top());
    return top.isBe()
        && top.arcsSaidBefore(route.toY().get(0).role()).stream()
            .anyMatch(arc -> !words.get(arc.dependent()).isDescriptive());
  }

  /** False too if the branches start with the same arc, since the top is then not on the path. */
  private static boolean wordedFirst(List<Arc> one, List<Arc> other) {
    if (one.isEmpty() || other.isEmpty()) {
      return one.isEmpty()
          ? !other.isEmpty() && !other.get(0).role().precedesHead()
          : one.get(0).role().precedesHead();
    }
    int byRole = one.get(0).role().compareTo(other.get(0).role());
    return byRole == 0 ? one.get(0).dependent() < other.get(0).dependent() : byRole < 0;
  }

  private boolean hasVerb(List<Arc> branch) {
    return branch.stream().anyMatch(arc -> words.get(arc.dependent()).isVerb());
  }
}
