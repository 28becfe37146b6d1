package org.relmine.core.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Cuts text at the line breaks that end a paragraph or heading, and joins hard-wrapped lines. */
public final class Paragraphs {
  /** Lines that were wrapped by a tool or an editor are between these widths. */
  private static final int MIN_WRAP_WIDTH = 30;

  private static final int MAX_WRAP_WIDTH = 132;

  /** Wrapping by eye or by a proportional font leaves lines this much shorter than it had to. */
  private static final double RAGGEDNESS = 0.85;

  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\uFEFF\u00AD\u200B\u200E\u200F");
  private static final CharMatcher STOP = CharMatcher.anyOf(".!?");

  private Paragraphs() {}

  /** The paragraphs in normal form C, with single spaces and no invisible characters. */
  public static List<String> of(String text) {
    List<String> paragraphs = new ArrayList<>();
    List<String> block = new ArrayList<>();
    for (String line : text.lines().map(Paragraphs::clean).toList()) {
      if (line.isEmpty()) {
        unwrap(block, paragraphs);
        block.clear();
      } else {
        block.add(line);
      }
    }
    unwrap(block, paragraphs);
    return paragraphs;
  }

  private static String clean(String line) {
    return isPlain(line)
        ? line.strip()
        : Normalizer.normalize(
            SPACE.trimAndCollapseFrom(INVISIBLE.removeFrom(line), ' '), Normalizer.Form.NFC);
  }

  private static boolean isPlain(String line) {
    char last = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c < ' ' || c > '~' || (c == ' ' && last == ' ')) {
        return false;
      }
      last = c;
    }
    return true;
  }

  private static void unwrap(List<String> lines, List<String> paragraphs) {
    int width = lines.stream().mapToInt(String::length).max().orElse(0);
    boolean mayBeWrapped = width >= MIN_WRAP_WIDTH && width <= MAX_WRAP_WIDTH;
    int first = 0;
    for (int i = 0; i < lines.size(); i++) {
      if (i + 1 == lines.size()
          || !continues(lines.get(i), lines.get(i + 1), mayBeWrapped, width)) {
        paragraphs.add(String.join(" ", lines.subList(first, i + 1)));
        first = i + 1;
      }
    }
  }

  /** A line was wrapped if the next word had no room on it, or carries its sentence on. */
  private static boolean continues(String line, String next, boolean mayBeWrapped, int width) {
    if (Character.isLowerCase(next.codePointAt(0))
        && !STOP.matches(line.charAt(line.length() - 1))) {
      return true;
    }
    int space = next.indexOf(' ');
    int nextWord = space < 0 ? next.length() : space;
    return mayBeWrapped && line.length() + 1 + nextWord > RAGGEDNESS * width;
  }
}
