package org.relmine.workflows.relations;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.relmine.avro.RelationPattern;
import org.relmine.core.InputException;
import org.relmine.core.cluster.Changes;
import org.relmine.core.cluster.RelationCount;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.store.Result;

/** The published nights around the one that is being worked out, and the last id given out. */
public record History(LocalDate night, NavigableMap<LocalDate, Result> published, int highestId) {
  /** Among fewer facts, a fall can be chance. */
  private static final int LEAST_FACTS = 20;

  /** What the night's changes are measured against. */
  Optional<Result> previous() {
    return Optional.ofNullable(published.lowerEntry(night)).map(Map.Entry::getValue);
  }

  /** Refuses to publish a night with less than this share of the facts of the night before. */
  public void requireNoCollapse(Result result, double leastShare) {
    long before = previous().map(History::facts).orElse(0L);
    if (before >= LEAST_FACTS && facts(result) < leastShare * before) {
      throw new InputException(
          Summaries.format(
              "the night of %s has %,d facts, and the one before had %,d, so it is not published",
              night, facts(result), before),
          "check the input, or run that night again with --accept");
    }
  }

  private static long facts(Result result) {
    return result.manifest(RelationsStage.NAME).count(RelationCount.FACTS);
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

  /** The relations of the night before, as far as comparing with them goes. */
  List<RelationPattern> baseline() throws IOException {
    Optional<Result> previous = previous();
    if (previous.isPresent()) {
      return previous.get().readAll(RelationsStage.RELATIONS);
    }
    // That night may have expired since this one was first published.
    Result own = published.get(night);
    return own == null
        ? List.of()
        : Changes.undo(own.readAll(RelationsStage.RELATIONS), own.readAll(RelationsStage.CHANGES));
  }
}
