package org.relmine.core.parse.english;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multisets;
import java.util.List;
import java.util.stream.Stream;

/** Ranks things by how often they occur. */
final class Frequencies {
  private Frequencies() {}

  /** The distinct items; of two that tie, the one seen first leads. */
  static <T> List<T> commonestFirst(Stream<T> items) {
    ImmutableMultiset<T> counts = items.collect(ImmutableMultiset.toImmutableMultiset());
    return Multisets.copyHighestCountFirst(counts).elementSet().asList();
  }
}
