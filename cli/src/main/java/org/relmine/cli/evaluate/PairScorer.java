package org.relmine.cli.evaluate;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.relmine.core.InputException;
import org.relmine.core.join.Match;
import org.relmine.core.pattern.PatternIndex;
import org.relmine.core.vector.Inclusion;
import org.relmine.workflows.join.Cosines;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.pmi.PmiStage;
import org.relmine.workflows.store.Result;

/** Scores the labelled pairs from a result's vectors. */
public final class PairScorer {
  /** What is asked of a pair. */
  public enum Score {
    COSINE,
    /** How far the first wording implies the second. */
    IMPLIES
  }

  private final LabelFile labels;
  private final Score score;

  /** Looking wordings up is most of the work, and results often share their patterns. */
  private final Map<String, Map<String, PatternIndex.Match>> foundByFingerprint = new HashMap<>();

  public PairScorer(LabelFile labels, Score score) {
    this.score = score;
    this.labels = labels;
  }

  /** One score per pair; not a number where the result has no vector for one of its wordings. */
  public double[] scores(Result result) throws IOException {
    Map<String, PatternIndex.Match> found = find(result);
    IntSet ids = new IntOpenHashSet();
    found.values().forEach(match -> ids.add(match.pattern().getId()));
    Cosines<?> cosines = Cosines.load(result, ids);
    Inclusion implications = PmiStage.inclusion(result, ids::contains);
    return labels.pairs().stream()
        .mapToDouble(
            pair -> {
              PatternIndex.Match one = found.get(pair.pattern());
              PatternIndex.Match other = found.get(pair.other());
              if (one == null || other == null) {
                return Double.NaN;
              }
              int first = one.pattern().getId();
              int second = other.pattern().getId();
              if (!cosines.has(first) || !cosines.has(second)) {
                return Double.NaN;
              }
              boolean inverse = one.inverse() != other.inverse();
              return switch (score) {
                case COSINE -> cosines.of(first, second, inverse);
                case IMPLIES -> Match.round(implications.of(first, second, inverse));
              };
            })
        .toArray();
  }

  private Map<String, PatternIndex.Match> find(Result result) throws IOException {
    String fingerprint = result.manifest(PatternsStage.NAME).fingerprint();
    Map<String, PatternIndex.Match> known = foundByFingerprint.get(fingerprint);
    if (known != null) {
      return known;
    }
    PatternIndex index = new PatternIndex(result.readAll(PatternsStage.PATTERNS), result);
    Map<String, PatternIndex.Match> found = new HashMap<>();
    Set<String> tried = new HashSet<>();
    for (LabelledPair pair : labels.pairs()) {
      for (String wording : List.of(pair.pattern(), pair.other())) {
        try {
          if (tried.add(wording)) {
            index.find(wording).ifPresent(match -> found.put(wording, match));
          }
        } catch (InputException e) {
          throw labels.fault(
              pair.line(),
              "'" + wording + "' is not a pattern",
              "name X and Y once each, as in \"X wrote Y\"");
        }
      }
    }
    foundByFingerprint.put(fingerprint, found);
    return found;
  }
}
