package org.relmine.core.pattern.english;

import java.util.List;
import org.relmine.avro.Phrasing;
import org.relmine.core.phrase.Span;

/** A route, with the words of the tree that it was found in. */
record Reading(List<Word> words, Route route) {
  Span x() {
    return words.get(route.x()).span();
  }

  Span y() {
    return words.get(route.y()).span();
  }

  Word top() {
    return words.get(route.top());
  }

  Phrasing phrasing() {
    return Phraser.phrase(words, route);
  }

  /** Whether it is "X is Y", where a wrong parse often ends. */
  boolean isEquation() {
    return top().isBe() && route.length() == 2 && route.toY().get(0).role() == Role.COMPLEMENT;
  }

  boolean hasEndsOf(Reading other) {
    return (x().start() == other.x().start() && y().start() == other.y().start())
        || (x().start() == other.y().start() && y().start() == other.x().start());
  }

  /** Whether another tree of the sentence links the same phrases through the same verb. */
  boolean agreesWith(Reading other) {
    return x().start() == other.x().start()
        && y().start() == other.y().start()
        && route.length() == other.route.length()
        && (top().implied ? other.top().implied : route.top() == other.route.top());
  }
}
