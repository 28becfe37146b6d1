package org.relmine.core.parse.english;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;

public class SentenceSplitterTest {
  private static void assertSentences(String... sentences) {
    assertEquals(List.of(sentences), SentenceSplitter.split(String.join(" ", sentences)));
  }

  @Test
  public void splitsAtTerminators() {
    assertSentences("It rained.", "Why?", "Nobody knows!", "1921 was dry.", "iPods were rare");
  }

  @Test
  public void passesOverAbbreviationsAndInitials() {
    assertSentences("J. R. R. Tolkien met Mr. A. Smith in St. Louis.", "Both left.");
    assertSentences("The U.S. Army played Symphony No. 5 (c. 1808) vs. The Navy.");
    assertSentences("It weighs 3.5 kg. and is sold at example.com today.");
  }

  @Test
  public void splitsAfterAnAbbreviationBeforeACommonOpener() {
    assertSentences("She moved to the U.S.", "He fought in World War I.", "The war ended.");
    assertSentences("He said no.", "Anna agreed.");
    assertSentences("It is Anna's.", "Boris knows.");
  }

  @Test
  public void keepsClosersWithTheirSentence() {
    assertSentences("He said, \"Go home.\"", "(She stayed.)", "“Why?”", "Nobody knew.");
  }

  @Test
  public void passesOverMarksInTitlesAndAsides() {
    assertSentences("\"Help!\" (1965) and \"Why?\" were hits.");
    assertSentences("Kiel (Ger. Kiel; pop. Unknown) is a port.", "An ( open bracket.", "It ends.");
  }

  @Test
  public void trimsAndDropsBlanks() {
    assertEquals(List.of("One.", "Two."), SentenceSplitter.split("\u00A0One.\u00A0 Two. \u200B"));
    assertEquals(List.of(), SentenceSplitter.split(" \u00A0"));
  }
}
