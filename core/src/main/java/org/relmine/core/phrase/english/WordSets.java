package org.relmine.core.phrase.english;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Word lists, written as words between spaces. */
public final class WordSets {
  private WordSets() {}

  /** A HashSet compares hashes first, and so rejects a word several times as fast as Set.of. */
  public static Set<String> of(String words) {
    return Collections.unmodifiableSet(
        new HashSet<>(Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(words)));
  }
}
