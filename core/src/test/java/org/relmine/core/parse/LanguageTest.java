package org.relmine.core.parse;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.Test;

/** The shipped English model on model-written sentences. */
public class LanguageTest {
  private final Parser parser = Language.EN.newParser();

  private void assertArcs(String text, String... expected) {
    Sentence s = parser.parse(text);
    List<String> arcs =
        IntStream.range(0, s.size())
            .filter(i -> s.heads()[i] != Sentence.ROOT)
            .mapToObj(i -> s.form(s.heads()[i]) + " " + s.labels()[i] + " " + s.form(i))
            .toList();
    assertTrue(arcs.toString(), arcs.containsAll(List.of(expected)));
  }

  private String lemmas(String text) {
    return String.join(" ", parser.parse(text).lemmas());
  }

  @Test
  public void findsArguments() {
    assertArcs(
        "Mira Okonkwo founded the company in Lagos.",
        "founded nsubj Mira",
        "Mira flat Okonkwo",
        "founded obj company",
        "Lagos case in");
    assertArcs(
        "Her first novel was published by Harbin in 1931.",
        "novel nmod:poss Her",
        "published nsubj:pass novel",
        "published aux:pass was",
        "published obl:agent Harbin",
        "published obl 1931");
    assertArcs(
        "Oslo, the capital of Norway, is a city that attracts painters and poets.",
        "Oslo appos capital",
        "city nsubj Oslo",
        "city cop is",
        "city acl:relcl attracts",
        "painters conj poets");
    assertArcs("They set up a school.", "set compound:prt up", "set obj school");
  }

  @Test
  public void readsAQuotedTitleAsOneName() {
    Sentence s = parser.parse("\"Let It Rain\" was recorded by Zorvath.");
    int[] leaving =
        IntStream.range(0, 5).filter(i -> s.heads()[i] < 0 || s.heads()[i] > 4).toArray();
    assertEquals(1, leaving.length);
    assertEquals("nsubj:pass", s.labels()[leaving[0]]);
    assertEquals(PartOfSpeech.PROPN, s.partsOfSpeech()[leaving[0]]);
  }

  @Test
  public void tagsUnseenNames() {
    Sentence s = parser.parse("Quillmore met the blacksmith in Vantrieste.");
    assertEquals(PartOfSpeech.PROPN, s.partsOfSpeech()[0]);
    assertEquals(PartOfSpeech.NOUN, s.partsOfSpeech()[3]);
    assertEquals(PartOfSpeech.PROPN, s.partsOfSpeech()[5]);
  }

  @Test
  public void findsLemmas() {
    assertEquals(
        "the Swiss army overthrow he and flee .",
        lemmas("The Swiss armies overthrew him and fled."));
    assertEquals(
        "she be besiege church in the 1520s", lemmas("She was besieging churches in the 1520s"));
  }

  @Test
  public void keepsGivenTokens() {
    Sentence s = parser.parse("New York sleeps", new int[] {0, 9}, new int[] {8, 15});
    assertEquals(2, s.size());
    assertEquals("New York", s.form(0));
    assertThrows(
        IllegalArgumentException.class, () -> parser.parse("ab", new int[] {1}, new int[] {1}));
  }

  @Test
  public void identifiesItsModel() {
    assertTrue(Language.EN.modelDigest().matches("[0-9a-f]{64}"));
  }

  @Test
  public void threadsShareTheModel() throws Exception {
    String expected = parseMany();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    try {
      Callable<String> task = LanguageTest::parseMany;
      for (Future<String> result : pool.invokeAll(Collections.nCopies(4, task))) {
        assertEquals(expected, result.get());
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private static String parseMany() throws IOException {
    Parser own = Language.EN.newParser();
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < 300; i++) {
      Conllu.write(
          own.parse("In " + i + " she saw" + " the old mill and".repeat(i % 7) + " us."), out);
    }
    return out.toString();
  }
}
