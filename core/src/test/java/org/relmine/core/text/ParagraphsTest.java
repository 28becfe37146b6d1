package org.relmine.core.text;

import static org.junit.Assert.assertEquals;

import com.google.common.base.Splitter;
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
  public void japaneseWrappedAtAnyWidthJoinsWithoutSpaces() {
    String text = "夏目漱石は1905年に『吾輩は猫である』を発表した。正岡子規はNHKのドラマにも描かれ、松山で「雨だ。帰ろう。」と言ったとされる。";
    for (int width = 15; width < text.length(); width++) {
      String wrapped = String.join("\r\n", Splitter.fixedLength(width).split(text));
      assertEquals(List.of("概要", text), Paragraphs.of("概要\n" + wrapped));
    }
  }

  @Test
  public void aWrapAfterAHyphenAddsNoSpace() {
    assertEquals(
        List.of(
            "The best-known plays of the French writer Jean-Paul Sartre stage the moods of pre- and post-war Paris."),
        Paragraphs.of(
            "The best-known plays of the French writer Jean-\nPaul Sartre stage the moods of pre-\nand post-war Paris."));
  }

  @Test
  public void spacesAccentsAndInvisibleCharactersAreNormalised() {
    assertEquals(
        List.of("Zoë wrote novels."), Paragraphs.of("\t Zoe\u0308\u00A0 wrote nov\u00ADels. "));
  }
}
