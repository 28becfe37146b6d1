package org.relmine.core.phrase.english;

import java.util.Set;

/** Nouns that only say what the name beside them is: "the city of Rome", "the Lazio region". */
public final class ClassNouns {
  private static final Set<String> NOUNS =
      WordSets.of(
          """
          area borough city country county department district genus island league municipality
          neighborhood neighbourhood province region state suburb town township village
          """);

  private ClassNouns() {}

  public static boolean contains(String lemma) {
    return NOUNS.contains(lemma);
  }
}
