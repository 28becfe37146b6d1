package org.relmine.core.tag.read;

import com.google.common.base.CharMatcher;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledText;
import org.relmine.core.parse.japanese.Scripts;

/** Puts a document that comes as tokens back into text, with a sentence on each line. */
final class TokenText {
  /** BIO, IOB1, IOE, BIOES and BILOU tags. */
  static final Pattern TAG = Pattern.compile("(?i)O|([BIESLUM])(?:[-_](\\S+))?");

  private static final Map<String, String> BRACKETS =
      Map.of("-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]", "-LCB-", "{", "-RCB-", "}");

  private static final CharMatcher WIDE_MARKS =
      CharMatcher.inRange('、', '〟').or(CharMatcher.inRange('！', '～')).or(CharMatcher.is('・'));

  private final StringBuilder text = new StringBuilder();
  private final IntArrayList starts = new IntArrayList();
  private final IntArrayList ends = new IntArrayList();
  private final List<Label> labels = new ArrayList<>();
  private int sentences;

  void addSentence(List<String> tokens) {
    for (int i = 0; i < tokens.size(); i++) {
      String form = BRACKETS.getOrDefault(tokens.get(i), tokens.get(i));
      if (i > 0 && !isUnspaced(tokens.get(i - 1)) && !isUnspaced(form)) {
        text.append(' ');
      }
      starts.add(text.length());
      ends.add(text.append(form).length());
    }
    text.append('\n');
    sentences++;
  }

  /**
   * Each tag must match {@link #TAG}. An I tag that continues nothing starts a span, as in IOB1.
   */
  void addSentence(List<String> tokens, List<String> tags) {
    int first = starts.size();
    addSentence(tokens);
    Label open = null;
    for (int i = 0; i < tags.size(); i++) {
      Matcher parts = TAG.matcher(tags.get(i));
      if (!parts.matches() || parts.group(1) == null) {
        open = null;
        continue;
      }
      String place = parts.group(1).toUpperCase(Locale.ROOT);
      String tag = Objects.requireNonNullElse(parts.group(2), "ENTITY");
      if (open == null || "BSU".contains(place) || !open.getTag().equalsIgnoreCase(tag)) {
        open = new Label(tag, starts.getInt(first + i), 0);
        labels.add(open);
      }
      open.setEnd(ends.getInt(first + i));
      open = "ESLU".contains(place) ? null : open;
    }
  }

  /** Labels the document's tokens up to the exclusive end. False if there are none such. */
  boolean label(String tag, int start, int end) {
    return start >= 0
        && start < end
        && end <= ends.size()
        && labels.add(new Label(tag, starts.getInt(start), ends.getInt(end - 1)));
  }

  int sentences() {
    return sentences;
  }

  LabelledText build(String id) {
    return Findings.text(id, text.toString(), true, labels);
  }

  private static boolean isUnspaced(String token) {
    return token.chars().anyMatch(c -> Scripts.isJapanese(c) || WIDE_MARKS.matches((char) c));
  }
}
