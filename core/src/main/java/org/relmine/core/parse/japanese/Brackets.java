package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/** The brackets of Japanese text, in both widths. */
public final class Brackets {
  private static final String OPENING = "（(「｢『〈《【〔［[“";
  private static final String CLOSING = "）)」｣』〉》】〕］]”";
  private static final String KINDS = "001123456778";

  /** A bracket that stays open for more characters than this was never meant to be closed. */
  private static final int REACH = 400;

  private Brackets() {}

  /** How the character changes the depth of round parentheses: by 1, -1 or 0. */
  public static int parenthesisStep(char c) {
    return c == '（' || c == '(' ? 1 : c == '）' || c == ')' ? -1 : 0;
  }

  /** Where the bracket at this place is closed, or -1 if it is no bracket or stays open. */
  public static int closing(String text, int at) {
    int opening = OPENING.indexOf(text.charAt(at));
    int depth = 0;
    for (int i = at; opening >= 0 && i < Math.min(text.length(), at + REACH); i++) {
      if (isOfKind(OPENING, text.charAt(i), opening)) {
        depth++;
      } else if (isOfKind(CLOSING, text.charAt(i), opening) && --depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** The start and the end of each aside. Parentheses that open the sentence are none. */
  public static IntList asides(String text) {
    IntList asides = new IntArrayList(0);
    for (int at = 1; at < text.length(); at++) {
      int closing = parenthesisStep(text.charAt(at)) > 0 ? closing(text, at) : -1;
      if (closing >= 0) {
        asides.add(at);
        asides.add(closing + 1);
        at = closing;
      }
    }
    return asides;
  }

  static boolean isClosing(char c) {
    return CLOSING.indexOf(c) >= 0;
  }

  private static boolean isOfKind(String brackets, char c, int model) {
    int index = brackets.indexOf(c);
    return index >= 0 && KINDS.charAt(index) == KINDS.charAt(model);
  }
}
