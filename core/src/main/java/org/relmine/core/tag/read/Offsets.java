package org.relmine.core.tag.read;

import com.google.common.base.CharMatcher;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Label;

/** Checks spans that are given as offsets in Unicode code points, as Python counts them. */
final class Offsets {
  private Offsets() {}

  /** The label, unless it is blank, lies outside the text or covers other words than it quotes. */
  static Optional<Label> label(
      String text, String tag, int start, int end, @Nullable String quote) {
    if (start < 0 || end <= start || end > text.codePointCount(0, text.length())) {
      return Optional.empty();
    }
    int first = text.offsetByCodePoints(0, start);
    int last = text.offsetByCodePoints(first, end - start);
    String covered = CharMatcher.whitespace().removeFrom(text.substring(first, last));
    boolean agrees = quote == null || covered.equals(CharMatcher.whitespace().removeFrom(quote));
    return agrees && !covered.isEmpty()
        ? Optional.of(new Label(tag, first, last))
        : Optional.empty();
  }

  static String miss(String tag, int start, int end) {
    return "the " + tag + " span from " + start + " to " + end + " misses its text";
  }
}
