package org.relmine.core.tag.trend;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;

public class TermsTest {
  private final Parser parser = Language.EN.newParser();
  private final Terms terms =
      new Terms(Map.of("mr", "magnetoresistive"), List.of("\uFEFFMR head, read sensors"), parser);

  @Test
  public void wordingsOfOneTechnologyShareAKey() {
    assertEquals(key("thin-film head"), key("the first Thin Film heads"));
    for (String same :
        List.of("magneto-resistive head", "magnetoresistive (MR) head", "read sensor")) {
      assertEquals(same, key("MR head"), key(same));
    }
    assertNotEquals(key("MR head"), key("thin-film head"));
  }

  @Test
  public void effectsMergeByDirection() {
    assertEquals(effect("high resistivity"), effect("resistivity is increased"));
    assertEquals(effect("high density recording"), effect("higher recording density"));
    assertNotEquals(effect("high resistivity"), effect("low resistivity"));
  }

  @Test
  public void anAcronymNeedsItsLettersBeforeIt() {
    Map<String, String> found = new HashMap<>();
    Acronyms.find(
        parser.parse("A giant magnetoresistive (GMR) head has a shield (XY) here."), found::put);
    assertEquals(Map.of("gmr", "giantmagnetoresistive"), found);
  }

  private String key(String phrase) {
    Sentence sentence = parser.parse("We sell " + phrase + ".");
    return terms.of(sentence, new TaggedSpan(0, 2, sentence.size() - 1, "TECHNOLOGY")).key();
  }

  private String effect(String phrase) {
    Sentence sentence = parser.parse(phrase);
    return terms
        .ofEffect(sentence, new TaggedSpan(0, 0, sentence.size(), "EFFECT"), List.of())
        .key();
  }
}
