package org.relmine.core.text;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;

public class ParagraphsTest {
  @Test
  public void wrappedLinesJoinAndAHeadingStandsAlone() {
    assertEquals(
        List.of(
            "Early life",
            "Franz Kafka was born near the Old Town Square in Prague, and he went to school there.",
            "Next."),
        Paragraphs.of(
            "Early life\r\nFranz Kafka was born near the Old Town Square in\r\nPrague, and he went to school there.\r\n \r\nNext."));
  }

  @Test
  public void spacesAccentsAndInvisibleCharactersAreNormalised() {
    assertEquals(
        List.of("Zoë wrote novels."), Paragraphs.of("\t Zoe\u0308\u00A0 wrote nov\u00ADels. "));
  }
}
