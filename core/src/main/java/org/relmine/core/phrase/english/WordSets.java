package org.relmine.core.phrase.english;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Set;

/** Word lists, written as words between spaces. */
public final class WordSets {
  private WordSets() {}

  public static Set<String> of(String words) {
    return Set.copyOf(Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(words));
  }
}
