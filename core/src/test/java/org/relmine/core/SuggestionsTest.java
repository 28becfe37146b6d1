package org.relmine.core;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;

public class SuggestionsTest {
  private static final List<String> KNOWN =
      List.of("svd.rank", "svd.engine", "join.threshold", "relations.threshold", "XがYを書く");

  @Test
  public void onlyTheNearestNamesAreOffered() {
    assertEquals(List.of("svd.rank"), Suggestions.nearest("SVD.rnak", KNOWN));
    assertEquals(
        List.of("join.threshold", "relations.threshold"), Suggestions.nearest("threshold", KNOWN));
    assertEquals(List.of("XがYを書く"), Suggestions.nearest("XがYを書", KNOWN));
    assertEquals(List.of(), Suggestions.nearest("colour", KNOWN));
  }
}
