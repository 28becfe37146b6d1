package org.relmine.core.curate;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.relmine.avro.CurationRule;
import org.relmine.avro.CurationVerb;
import org.relmine.core.cluster.Facts;

/** A curation file's lists of entities. Memory: one entry per line. */
public final class EntityFilter {
  private final Set<String> kept = new HashSet<>();
  private final Set<String> dropped = new HashSet<>();

  public void add(CurationRule rule) {
    if (rule.getVerb() == CurationVerb.KEEP || rule.getVerb() == CurationVerb.DROP) {
      (rule.getVerb() == CurationVerb.KEEP ? kept : dropped)
          .add(Facts.fold(rule.getArguments().get(0)));
    }
  }

  /** Whether neither entity is dropped and, if any are to be kept, one of the two is. */
  public boolean admits(String x, String y) {
    if (kept.isEmpty() && dropped.isEmpty()) {
      return true;
    }
    List<String> both = List.of(Facts.fold(x), Facts.fold(y));
    return both.stream().noneMatch(dropped::contains)
        && (kept.isEmpty() || both.stream().anyMatch(kept::contains));
  }
}
