package org.relmine.core.pattern.japanese;

import java.util.List;
import org.relmine.avro.Phrasing;

/**
 * One clause about X and Y, with everything else left out that it can do without.
 *
 * @param link the particle after Y if Y modifies a noun, or else empty
 * @param noun that noun, or empty
 * @param yCase the case of Y or of its noun; empty before a copula
 * @param completions the other parts that the predicate needs, such as 寺を or Zと
 */
record Statement(
    String xCase,
    String link,
    String noun,
    String yCase,
    List<String> completions,
    Predicate predicate) {
  /** XはYのNだ. */
  static Statement copular(String link, String noun, Predicate copula) {
    return new Statement(Particles.SUBJECT, link, noun, "", List.of(), copula);
  }

  Phrasing phrasing() {
    String verb = predicate.wording();
    String y = "Y" + link + noun + yCase;
    String others = String.join("", completions);
    // A complement stands next to its verb: XがZをYとする.
    boolean complement = yCase.equals("と") || (yCase.equals("に") && predicate.lemma().equals("する"));
    String wording =
        "X" + (predicate.isCopula() ? "は" : xCase) + (complement ? others + y : y + others) + verb;
    String toY = noun.isEmpty() ? "Y" : noun + " <-" + link + "- Y";
    String path =
        "X -"
            + xCase
            + "-> "
            + (predicate.isCopula()
                ? noun + verb + " <-" + link + "- Y"
                : verb + " <-" + yCase + "- " + toY);
    boolean asserted = predicate.isAsserted();
    return new Phrasing(
        wording, wording, true, path, !asserted, asserted ? Cues.of(this) : List.of());
  }
}
