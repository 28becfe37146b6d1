package org.relmine.api;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.pattern.PatternIndex;
import org.relmine.core.vector.Features;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.store.Result;

/** The features that the count stage saw with both of two patterns. */
final class SharedFeatures {
  private final Result result;
  private final Long2LongMap first;
  private final Long2LongMap second;
  private final int top;

  SharedFeatures(Result result, PatternIndex.Match one, PatternIndex.Match other, int top)
      throws IOException {
    this.result = result;
    this.top = top;
    first = counts(result, one);
    second = counts(result, other);
  }

  private static Long2LongMap counts(Result result, PatternIndex.Match match) throws IOException {
    Long2LongMap counts = new Long2LongOpenHashMap();
    result.forEachWith(
        CountStage.COUNTS,
        FeatureCounts::getPattern,
        List.of(match.pattern().getId()),
        row -> {
          for (int i = 0; i < row.getFeatures().size(); i++) {
            long feature = row.getFeatures().get(i);
            counts.put(
                match.inverse() ? Features.mirror(feature) : feature,
                (long) row.getCounts().get(i));
          }
        });
    return counts;
  }

  /** The shared features that name an X, a Y or both. */
  Likeness.Overlap overlap(boolean withX, boolean withY) throws IOException {
    List<Long> shared =
        first
            .keySet()
            .longStream()
            .filter(second::containsKey)
            .filter(
                feature ->
                    (Features.entity(feature, false) >= 0) == withX
                        && (Features.entity(feature, true) >= 0) == withY)
            .boxed()
            .sorted(
                Comparator.comparingLong(
                        (Long feature) ->
                            -Math.min(first.get((long) feature), second.get((long) feature)))
                    .thenComparing(Comparator.naturalOrder()))
            .toList();
    List<Long> listed = shared.stream().limit(top).toList();
    Map<Integer, String> texts =
        FactSearch.texts(result, listed.stream().flatMap(SharedFeatures::entities).toList());
    return new Likeness.Overlap(
        shared.size(),
        listed.stream()
            .map(
                feature ->
                    new Likeness.Shared(
                        entities(feature).map(texts::get).toList(),
                        first.get((long) feature),
                        second.get((long) feature)))
            .toList());
  }

  private static Stream<Integer> entities(long feature) {
    return Stream.of(Features.entity(feature, false), Features.entity(feature, true))
        .filter(id -> id >= 0);
  }
}
