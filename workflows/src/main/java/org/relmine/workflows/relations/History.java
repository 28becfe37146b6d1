package org.relmine.workflows.relations;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.relmine.core.cluster.RelationCount;
import org.relmine.workflows.store.Result;

/** The published nights around the one that is being worked out. */
public record History(LocalDate night, NavigableMap<LocalDate, Result> published) {
  /** What the night's changes are measured against. */
  Optional<Result> previous() {
    return Optional.ofNullable(published.lowerEntry(night)).map(Map.Entry::getValue);
  }

  /**
   * Where ids come from, in order of precedence. A rerun keeps the ids that readers have seen, and
   * a late night agrees with the one after it.
   */
  List<Result> sourcesOfIds() {
    return Stream.of(night, published.lowerKey(night), published.higherKey(night))
        .filter(Objects::nonNull)
        .map(published::get)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Each night carries this on, so an id is not given twice after its night has expired. */
  int highestId() {
    return published.values().stream()
        .mapToInt(r -> (int) r.manifest(RelationsStage.NAME).count(RelationCount.HIGHEST_ID))
        .max()
        .orElse(0);
  }
}
