package org.relmine.core.pattern.japanese;

import java.util.ArrayList;
import java.util.List;
import org.relmine.avro.Phrasing;
import org.relmine.core.pattern.Grammar;

/** The paper's patterns: the bunsetsu on the path between two phrases, if one is a predicate. */
final class ShortestPaths {
  private ShortestPaths() {}

  static List<Grammar.Link> of(List<Unit> units, int maxArcs) {
    List<Grammar.Link> links = new ArrayList<>();
    for (Unit x : units) {
      for (Unit y : units.subList(x.index + 1, units.size())) {
        if (x.phrase != null && y.phrase != null) {
          List<Unit> path = path(x, y);
          if (path.size() <= maxArcs + 1
              && path.stream().anyMatch(unit -> unit.predicate != null)) {
            links.add(new Grammar.Link(x.phrase, y.phrase, () -> phrasing(path, x, y)));
          }
        }
      }
    }
    return links;
  }

  /** In text order, or empty if the two are in different trees. */
  private static List<Unit> path(Unit x, Unit y) {
    List<Unit> path = new ArrayList<>();
    Unit left = x;
    Unit right = y;
    while (left.index != right.index) {
      path.add(left);
      Unit above = left.head;
      if (above == null) {
        return List.of();
      }
      left = above.index < right.index ? above : right;
      right = above.index < right.index ? right : above;
    }
    path.add(left);
    return path;
  }

  private static Phrasing phrasing(List<Unit> path, Unit x, Unit y) {
    StringBuilder wording = new StringBuilder();
    List<String> arcs = new ArrayList<>();
    boolean asserted = true;
    for (Unit unit : path) {
      Predicate predicate = unit.predicate;
      String words = unit.index == x.index ? "X" : unit.index == y.index ? "Y" : unit.noun;
      words += predicate == null ? unit.particle + (unit.topic ? "は" : "") : predicate.wording();
      boolean last = unit.index == path.get(path.size() - 1).index;
      boolean pause =
          predicate == null
              ? unit.particle.isEmpty() && !unit.topic
              : predicate.ending() != Predicate.Ending.FINAL;
      // The particle of the last unit leads off the path.
      wording
          .append(last && predicate == null ? unit.index == y.index ? "Y" : unit.noun : words)
          .append(pause && !last ? "、" : "");
      arcs.add(last ? words : words + "->" + (path.indexOf(unit.head) + 1));
      asserted &= predicate == null || predicate.isAsserted();
    }
    String key = wording.toString();
    return new Phrasing(
        key,
        key,
        true,
        String.join(" ", arcs),
        !asserted,
        asserted ? List.of(Cues.cue(key, "x", "y")) : List.of());
  }
}
