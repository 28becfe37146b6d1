package org.relmine.core.text;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.relmine.core.parse.japanese.Scripts;

/** Cuts text at the line breaks that end a paragraph or heading, and joins hard-wrapped lines. */
public final class Paragraphs {
  /** Lines that were wrapped by a tool or an editor are between these widths. */
  private static final int MIN_WRAP_WIDTH = 30;

  private static final int MAX_WRAP_WIDTH = 132;

  /** A Japanese character takes two columns. */
  private static final int MIN_JAPANESE_WRAP_WIDTH = MIN_WRAP_WIDTH / 2;

  /** Wrapping by eye or by a proportional font leaves lines this much shorter than it had to. */
  private static final double RAGGEDNESS = 0.85;

  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\uFEFF\u00AD\u200B\u200E\u200F");
  private static final CharMatcher STOP = CharMatcher.anyOf(".!?");
  private static final CharMatcher NEVER_FIRST = CharMatcher.anyOf("、。，）」』をっゃゅょんー\u3099\u309A");

  private static final Pattern HYPHEN_BREAK = Pattern.compile("-\n(?<=\\S-\n)(?!(?:and|or|to) )");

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
    if (lines.size() > 1 && isJapanese(lines)) {
      unwrapJapanese(lines, paragraphs);
      return;
    }
    int width = lines.stream().mapToInt(String::length).max().orElse(0);
    boolean mayBeWrapped = width >= MIN_WRAP_WIDTH && width <= MAX_WRAP_WIDTH;
    int first = 0;
    for (int i = 0; i < lines.size(); i++) {
      if (i + 1 == lines.size()
          || !continues(lines.get(i), lines.get(i + 1), mayBeWrapped, width)) {
        paragraphs.add(join(lines.subList(first, i + 1)));
        first = i + 1;
      }
    }
  }

  /** A line can be wrapped after the hyphen of "Jean-Paul", but "pre- and post-war" has a space. */
  private static String join(List<String> lines) {
    if (lines.size() == 1) {
      return lines.get(0);
    }
    return HYPHEN_BREAK.matcher(String.join("\n", lines)).replaceAll("-").replace('\n', ' ');
  }

  private static boolean isJapanese(List<String> lines) {
    long balance = 0;
    for (String line : lines) {
      for (int i = 0; i < line.length(); i++) {
        balance += Scripts.isJapanese(line.charAt(i)) ? 2 : -1;
      }
    }
    return balance > 0;
  }

  /** Japanese is wrapped anywhere, at a number of characters or of columns, and has no spaces. */
  private static void unwrapJapanese(List<String> lines, List<String> paragraphs) {
    int width = lines.stream().mapToInt(String::length).max().orElse(0);
    boolean mayBeWrapped =
        width >= MIN_JAPANESE_WRAP_WIDTH
            && width <= MAX_WRAP_WIDTH
            && lines.stream().anyMatch(line -> line.contains("。") || line.contains("．"));
    int columns = mayBeWrapped ? lines.stream().mapToInt(Paragraphs::columns).max().orElse(0) : 0;
    StringBuilder paragraph = new StringBuilder(lines.get(0));
    for (int i = 1; i < lines.size(); i++) {
      String line = lines.get(i - 1);
      String next = lines.get(i);
      char last = line.charAt(line.length() - 1);
      boolean betweenWords =
          last >= 'a' && last <= 'z' && next.charAt(0) >= 'A' && next.charAt(0) <= 'Z';
      boolean full =
          mayBeWrapped
              && (line.length() > RAGGEDNESS * width || columns(line) > RAGGEDNESS * columns);
      if (full
          || (mayBeWrapped && betweenWords)
          || last == '、'
          || NEVER_FIRST.matches(next.charAt(0))) {
        paragraph.append(betweenWords ? " " : "");
      } else {
        paragraphs.add(Normalizer.normalize(paragraph, Normalizer.Form.NFC));
        paragraph.setLength(0);
      }
      paragraph.append(next);
    }
    paragraphs.add(Normalizer.normalize(paragraph, Normalizer.Form.NFC));
  }

  private static int columns(String line) {
    return line.codePoints().map(c -> c < 0x80 ? 1 : 2).sum();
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
