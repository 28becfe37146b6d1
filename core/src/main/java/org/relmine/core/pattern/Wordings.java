package org.relmine.core.pattern;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Patterns as users read them: "X wrote Y". */
public final class Wordings {
  /** Between spaces in English; before a particle or a comma in Japanese. */
  static final Pattern VARIABLE =
      Pattern.compile("(?<![^ \\u3001-\\u9FFF])[XY](?=$|[ ,、ぁ-ん]|'s|出身|生まれ)");

  private static final Pattern TYPE = Pattern.compile("[\\p{Lu}\\d_]{2,} (?=" + VARIABLE + ")");

  private static final CharMatcher OF_TYPE =
      CharMatcher.forPredicate(c -> Character.isUpperCase(c) || Character.isDigit(c) || c == '_');

  private Wordings() {}

  /** "TECHNOLOGY X improves ATTRIBUTE Y". A type is capitals, digits and underscores. */
  static String typed(String wording, String xType, String yType) {
    return VARIABLE
        .matcher(wording)
        .replaceAll(name -> (name.group().equals("X") ? xType : yType) + " $0");
  }

  static String untyped(String wording) {
    // A query asks this of every pattern, and few have room for a type besides X and Y.
    return OF_TYPE.countIn(wording) < 4 ? wording : TYPE.matcher(wording).replaceAll("");
  }

  /** Whether Y comes before X, which it never does in a stored pattern. */
  public static boolean startsWithY(String wording) {
    return VARIABLE.matcher(wording).results().limit(1).anyMatch(name -> name.group().equals("Y"));
  }

  /** Whether typed text has both an X and a Y of their own, in any case or width. */
  public static boolean namesBoth(String typed) {
    String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC);
    return Pattern.matches("(?is)(?=.*(?<![a-z])x(?![a-z])).*(?<![a-z])y(?![a-z]).*", plain);
  }

  /** The wording, with X and Y exchanged if it is read as its inverse. */
  public static String ordered(String wording, boolean inverse) {
    return inverse
        ? VARIABLE.matcher(wording).replaceAll(name -> name.group().equals("X") ? "Y" : "X")
        : wording;
  }
}
