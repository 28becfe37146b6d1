package org.relmine.core.phrase.english;

import com.google.common.base.CharMatcher;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Within a document, takes "Kafka" and "Dr. Kafka" for the "Franz Kafka" who came first. */
final class ShortNames {
  /** First words of names whose last word means something else: "York" is not "New York". */
  private static final Set<String> NOT_FORENAMES =
      WordSets.of(
          """
          Ancient British Cape Central East Eastern El Fort French Grand Great Greater La Lake Las Le
          Little Los Lower Middle Mount National New North Northern Old Port Royal Saint San Santa
          South Southern St St. The United Upper West Western World
          """);

  static final Set<String> TITLES =
      WordSets.of(
          """
          Admiral Captain Colonel Dr Dr. General Governor Lieutenant Miss Mr Mr. Mrs Mrs. Ms Ms.
          Chancellor Minister President Professor Secretary Senator
          """);

  private static final int MAX_WORDS = 4;

  /** After this many sentences without it, a surname is free for another bearer. */
  private static final int MEMORY = 10;

  private record Bearer(String name, int lastSeen) {}

  private final Map<String, Bearer> bySurname = new HashMap<>();

  boolean isSurname(String word) {
    return bySurname.containsKey(word);
  }

  /** The full form of what may be a person's name, met in the sentence with that index. */
  String expand(String name, int sentence) {
    String surname = name.substring(name.lastIndexOf(' ') + 1);
    String first = name.substring(0, Math.max(0, name.indexOf(' ')));
    Bearer known = bySurname.get(surname);
    if (first.isEmpty() || (TITLES.contains(first) && name.equals(first + ' ' + surname))) {
      // "Mrs. Smith" is seldom the Smith of the text.
      if (known == null || first.startsWith("Mrs")) {
        return name;
      }
      bySurname.put(surname, new Bearer(known.name, sentence));
      return known.name;
    }
    // "Keith Rupert Murdoch" gives way to "Rupert Murdoch", as other documents call him.
    boolean takesOver =
        known == null || known.name.endsWith(name) || sentence - known.lastSeen > MEMORY;
    if (takesOver && isFullName(name, first, surname)) {
      bySurname.put(surname, new Bearer(name, sentence));
    }
    return name;
  }

  private static boolean isFullName(String name, String first, String surname) {
    return CharMatcher.is(' ').countIn(name) < MAX_WORDS
        && !NOT_FORENAMES.contains(first)
        && !name.contains(" of ")
        && !name.contains(" the ")
        && Character.isUpperCase(name.codePointAt(0))
        && Character.isUpperCase(surname.codePointAt(0))
        && Character.isLowerCase(surname.codePointBefore(surname.length()));
  }
}
