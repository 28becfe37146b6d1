package org.relmine.core.pattern;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.Test;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.core.InputException;

public class PatternIndexTest {
  private final PatternIndex index =
      new PatternIndex(
          List.of(
              pattern("X write Y", "X wrote Y"),
              pattern("X be born in Y", "X was born in Y"),
              pattern("X be Y's wife", "X was Y's wife")),
          property -> null);

  @Test
  public void caseSpacingAndAFullStopDoNotMatter() {
    assertEquals("X wrote Y", find("  x  WROTE y. "));
    assertEquals("X was Y's wife", find("X was Y’s wife"));
  }

  @Test
  public void anotherTenseFindsTheSamePattern() {
    assertEquals("X wrote Y", find("X writes Y"));
    assertEquals("X wrote Y", find("X has written Y"));
    assertEquals("X was born in Y", find("x is born in y"));
  }

  @Test
  public void yFirstIsTheInverse() {
    assertEquals("Y wrote X", find("Y wrote X"));
    assertEquals("Y wrote X", find("y has written x"));
    assertEquals("Y was X's wife", find("Y is X's wife"));
  }

  @Test
  public void anUnknownOrNegatedWordingIsNotFound() {
    assertEquals(Optional.empty(), index.find("X painted Y"));
    assertEquals(Optional.empty(), index.find("X did not write Y"));
  }

  @Test
  public void aWordingMustNameEachArgumentOnce() {
    for (String typed : List.of("", "wrote", "X wrote", "X wrote X", "X gave Y to Y")) {
      assertTrue(
          assertThrows(InputException.class, () -> index.find(typed))
              .getMessage()
              .contains("name X and Y once each"));
    }
  }

  private String find(String typed) {
    PatternIndex.Match match = index.find(typed).orElseThrow();
    return Wordings.ordered(match.pattern().getPhrasing().getWording(), match.inverse());
  }

  private static Pattern pattern(String key, String wording) {
    return new Pattern(2L, new Phrasing(key, wording, true, "", false, List.of()), 0);
  }
}
