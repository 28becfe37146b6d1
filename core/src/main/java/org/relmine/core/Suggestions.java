package org.relmine.core;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what a user may have meant by a name that is unknown. */
public final class Suggestions {
  private static final int MOST = 3;

  /** A name that holds the typed text is as near as one with this many typing errors. */
  private static final int CONTAINING = 2;

  private Suggestions() {}

  /** The nearest few of the known names. Of those that are equally near, the earlier come first. */
  public static List<String> nearest(String typed, Iterable<String> known) {
    String wanted = typed.strip().toLowerCase(Locale.ROOT);
    LevenshteinDistance distance = new LevenshteinDistance(Math.max(2, wanted.length() / 3));
    Map<Integer, Set<String>> byErrors = new TreeMap<>();
    for (String name : known) {
      String lower = name.toLowerCase(Locale.ROOT);
      int errors = distance.apply(wanted, lower);
      if ((errors < 0 || errors > CONTAINING)
          && wanted.length() > CONTAINING
          && lower.contains(wanted)) {
        errors = CONTAINING;
      }
      if (errors >= 0 && errors < wanted.length()) {
        byErrors.computeIfAbsent(errors, any -> new LinkedHashSet<>()).add(name);
      }
    }
    return byErrors.values().stream().limit(1).flatMap(Set::stream).limit(MOST).toList();
  }

  /** A remedy that offers the names, if there are any, ahead of the general one. */
  public static String remedy(List<String> names, String otherwise) {
    return names.isEmpty()
        ? otherwise
        : "did you mean '" + String.join("' or '", names) + "'? If not, " + otherwise;
  }
}
