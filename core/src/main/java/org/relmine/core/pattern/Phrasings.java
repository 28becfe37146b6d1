package org.relmine.core.pattern;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.relmine.avro.Phrasing;

/** Operations on the ways in which a pattern is worded. */
public final class Phrasings {
  private static final Comparator<Map.Entry<Phrasing, Long>> PREFERENCE =
      Comparator.<Map.Entry<Phrasing, Long>, Boolean>comparing(e -> e.getKey().getTensed())
          .thenComparing(Map.Entry::getValue)
          .thenComparing(Map.Entry::getKey, Comparator.reverseOrder());

  /** Starts the cue of a pattern that leaves the relation open, such as "X is in Y". */
  public static final String VAGUE = "~";

  private Phrasings() {}

  public static boolean isVague(String cue) {
    return cue.startsWith(VAGUE);
  }

  /** Whether the cue's word is a noun that one argument is of the other. */
  public static boolean isRole(String cue) {
    return cue.endsWith(" of") || cue.contains(" of ");
  }

  /** A copy that outlives the record which Avro reuses. */
  public static Phrasing copy(Phrasing p) {
    return new Phrasing(
        p.getKey(),
        p.getWording(),
        p.getTensed(),
        p.getPath(),
        p.getUnasserted(),
        List.copyOf(p.getCues()));
  }

  /** The same between entities of these types, which makes it a pattern with cues of its own. */
  static Phrasing typed(Phrasing plain, String xType, String yType) {
    if (xType.isEmpty() || yType.isEmpty()) {
      return plain;
    }
    Phrasing typed = copy(plain);
    typed.setKey(Wordings.typed(plain.getKey(), xType, yType));
    typed.setWording(Wordings.typed(plain.getWording(), xType, yType));
    typed.setCues(
        plain.getCues().stream()
            .map(
                cue ->
                    new StringBuilder(cue).insert(cue.lastIndexOf(' '), ":" + xType) + ":" + yType)
            .toList());
    return typed;
  }

  /** The most frequent of those that have a tense, or else of all. */
  public static Phrasing typical(Map<Phrasing, Long> counts) {
    return Collections.max(counts.entrySet(), PREFERENCE).getKey();
  }
}
