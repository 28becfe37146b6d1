package org.relmine.core.text;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.avro.Document;
import org.relmine.core.parse.Sentence;

/** The text here is model-written. */
public class WebTextTest {
  @Test
  public void aPageIsReducedToItsProse() throws IOException {
    String page =
        """
        <!DOCTYPE html><nav><a href="/">Acme Loves Paris</a></nav><!-- Acme hid Berlin. -->
        Home | News | Acme Buys Beta | Contact Us

        Home News Sport Weather Travel Culture

        Acme uses cookies, and by going on you agree to our Privacy Policy.
        <script>if (a < b) { say("Acme sold Gamma."); }</script>
        ## Acme in the news
        <p>**Acme** bought [Procter &amp; Sons](https://example.com/a_(b)) in <b>1999</b>.[2]</p>
        - Ann Lee wrote _Emma&#39;s Way_.
        - Ann Lee left `Acme`.

        cheap hotels Paris cheap flights Paris cheap hotels Paris cheap flights Paris hotels

        Buy cheap watches from Acme in Geneva today!

        Acme ist eine Firma und wurde in Berlin gegründet.

        The post Acme Buys Beta appeared first on Daily Deals.

        Copyright 2021 Acme Media. All Rights Reserved.

        Powered by WordPress and Acme
        """;
    List<ParseCount> dropped = new ArrayList<>();
    assertEquals(
        List.of(
            "Acme in the news",
            "Acme bought Procter & Sons in 1999.",
            "Ann Lee wrote Emma's Way.",
            "Ann Lee left Acme."),
        new DocumentParser(property -> null)
            .parse(new Document("page", page, null, null), dropped::add).stream()
                .map(Sentence::text)
                .toList());
    assertEquals(2, Collections.frequency(dropped, ParseCount.SPAM));
    assertEquals(1, Collections.frequency(dropped, ParseCount.OTHER_LANGUAGE));
    assertEquals(7, Collections.frequency(dropped, ParseCount.BOILERPLATE));
  }

  @Test
  public void proseThatLooksLikeNoiseStays() {
    for (String prose :
        List.of(
            "Welcome to the Jungle is a song by Guns N' Roses.",
            "Powered by a V8 engine, the Mustang won at Daytona.",
            "Ruth Wakefield baked cookies and sold the copyright to Nestlé.",
            "If a < b and b > c, then List<String> holds 2*3*4 snake_case_names.",
            "Diego de la Vega served in the United States Army and the United States Navy.",
            "京都府は京都市に京都府庁を置いた。")) {
      assertEquals(prose, Markup.strip(prose));
      assertEquals(prose, Optional.empty(), WebNoise.objection(prose));
      assertFalse(prose, LanguageSigns.isForeignLatin(prose));
    }
  }

  @Test
  public void markupThatNeverClosesIsLeftAlone() {
    for (String opening : List.of("<script>", "<!--", "[a](", "[[", "**a ", "<p ", "&a")) {
      String text = opening.repeat(20_000) + "</ ]";
      assertEquals(text, Markup.strip(text));
    }
  }

  @Test
  public void mirrorsAndTemplatesShareAKey() {
    assertKeys(1, "Ann Lee wrote \"Emma\".", "ANN LEE  wrote “Emma” .", "Ａnn Lee wrote Emma");
    assertKeys(1, "Acme paid Beta $1,200.50 today.", "Acme paid Beta $7 today.");
    assertKeys(
        1, "On March 3 at 10:15 AM, Ann rated Acme.", "On March 21 at 9:05 AM, Ann rated Acme.");
    assertKeys(1, "Ann praised Acme on deals.example.com.", "Ann praised Acme on Example.org.");
    assertKeys(1, "Example.com reports that Ann left.", "Sample.net reports that Ann left.");
    assertKeys(1, "田中は京都で３００円を払った。", "田中は京都で5円を払った");
  }

  @Test
  public void yearsAndNumbersInNamesKeepSentencesApart() {
    assertKeys(2, "Ann won Wimbledon in 1990.", "Ann won Wimbledon in 1991.");
    assertKeys(2, "Apollo 11 reached the Moon.", "Apollo 12 reached the Moon.");
    assertKeys(2, "Ann led the 1st Division.", "Ann led the 21st Division.");
    assertKeys(2, "Amazon.com is in Seattle.", "Drugstore.com is in Seattle.");
    assertKeys(2, "ルイ14世がパリに住んだ。", "ルイ15世がパリに住んだ。");
  }

  private static void assertKeys(int distinct, String... sentences) {
    assertEquals(
        sentences[0], distinct, Stream.of(sentences).map(SentenceKey::of).distinct().count());
  }
}
