package org.relmine.core.pattern;

import java.util.regex.Pattern;

/** Patterns as users read them: "X wrote Y". */
public final class Wordings {
  static final Pattern VARIABLE = Pattern.compile("(?<![^ ])[XY](?=$|[ ,]|'s)");

  private Wordings() {}

  /** The wording, with X and Y exchanged if it is read as its inverse. */
  public static String ordered(String wording, boolean inverse) {
    return inverse
        ? VARIABLE.matcher(wording).replaceAll(name -> name.group().equals("X") ? "Y" : "X")
        : wording;
  }
}
