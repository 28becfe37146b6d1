package org.relmine.core.parse.english;

import static org.junit.Assert.assertEquals;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

public class TokeniserTest {
  private static String tokens(String text) {
    Tokeniser.Spans spans = Tokeniser.tokenise(text);
    return IntStream.range(0, spans.starts().length)
        .mapToObj(i -> text.substring(spans.starts()[i], spans.ends()[i]))
        .collect(Collectors.joining(" "));
  }

  /** A bar marks a boundary that has no space. */
  private static void assertTokens(String marked) {
    assertEquals(marked.replace('|', ' '), tokens(marked.replace("|", "")));
  }

  @Test
  public void splitsClitics() {
    assertTokens("I|'m sure she|’ll say we ca|n't and DO|N'T|, and you can|not|.");
    assertTokens("O'Brien|'s dogs|' bowls at five o'clock|; \"|Jaws|\"|'s shark|, Jr.|'s hat");
  }

  @Test
  public void splitsHyphensExceptAfterBoundPrefixes() {
    assertTokens("a well|-|known co-founder|'s e-mail|—|non-stop --");
    assertTokens("1914|–|1918 and 3|-|2");
  }

  @Test
  public void keepsNumbersWhole() {
    assertTokens("$|1,250,000.50 or 12|% at 10:30|pm on 1/2/2003|, the 21st|, in the 1990s|.");
    assertTokens("pages 1|,|2 at .5 and 10|km");
  }

  @Test
  public void keepsTheStopsOfAbbreviations() {
    assertTokens("Dr. J. R. Smith|, Ph.D.|, of AT&T Inc. in the U.S.|, e.g. No. 5|.");
    assertTokens("He said no|.");
    assertTokens("It ended|.|Then came Henry V|.");
  }

  @Test
  public void keepsAddressesWhole() {
    assertTokens("See (|https://example.org/a-b?c=1|)|, example.com or ann.lee-x@example.org|.");
  }

  @Test
  public void groupsRepeatedMarks() {
    assertTokens("“|Wait|...|” (|really|?!|) :)");
  }

  @Test
  public void neverCutsACharacter() {
    assertTokens("𐤀𐤁 cafe\u0301|, 😀|👍🏽");
  }

  @Test
  public void treatsInvisibleSpacesAsSpaces() {
    assertEquals("a b c d", tokens("\uFEFFa\u00A0b\u202Fc\u200Bd\t"));
  }
}
