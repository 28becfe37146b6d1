package org.relmine.core.parse.japanese;

/** The brackets of Japanese text, in both widths. */
public final class Brackets {
  private Brackets() {}

  /** How the character changes the depth of round parentheses: by 1, -1 or 0. */
  public static int parenthesisStep(char c) {
    return c == '（' || c == '(' ? 1 : c == '）' || c == ')' ? -1 : 0;
  }
}
