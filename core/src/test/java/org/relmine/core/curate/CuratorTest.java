package org.relmine.core.curate;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.Test;
import org.relmine.avro.CurationRule;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.avro.RelationPattern;
import org.relmine.core.InputException;
import org.relmine.core.pattern.PatternIndex;

public class CuratorTest {
  private final List<Pattern> patterns = new ArrayList<>();
  private final List<RelationPattern> members = new ArrayList<>();

  public CuratorTest() {
    add(1, "X is by Y");
    add(2, "X wrote Y", -1);
    add(3, "X is a novel by Y", 1);
    add(2, "X penned Y");
    add(4, "X met Y");
  }

  @Test
  public void aMergeTurnsEachRelationToTheOrderOfItsFirstWording() {
    curate("merge X wrote Y ~ Y is a novel by X");
    assertEquals(
        List.of(
            "1 X is by Y: X is by Y []",
            "2 X wrote Y: X wrote Y [-1]",
            "2 X wrote Y: Y is a novel by X [-1]",
            "2 X wrote Y: X penned Y []",
            "4 X met Y: X met Y []"),
        members());
    assertTrue(members.get(2).getInverse());
  }

  @Test
  public void aNameFixesTheOrderOfXAndYAlsoForThoseThatImplyIt() {
    curate("name Y is by X = made");
    assertEquals(
        List.of(
            "1 made: Y is by X []",
            "2 X wrote Y: X wrote Y [1]",
            "3 X is a novel by Y: X is a novel by Y [-1]"),
        members().subList(0, 3));
  }

  @Test
  public void theOrderOfTheLinesDoesNotCount() {
    curate(
        "hide X met Y\nname X penned Y = author\nmerge X is a novel by Y ~ Y wrote X\nmerge X met Y ~ X is by Y");
    assertEquals(
        List.of(
            "0 X met Y: X is by Y []",
            "3 author: X wrote Y []",
            "3 author: Y is a novel by X []",
            "3 author: X penned Y []",
            "0 X met Y: X met Y []"),
        members());
  }

  @Test
  public void anUnknownWordingIsNotedAndTheRestOfItsRuleHolds() {
    List<CurationRule> rules = curate("merge X juggled Y ~ X wrote Y ~ X met Y");
    assertEquals(List.of("X juggled Y"), rules.get(0).getUnknown());
    assertEquals("2 X wrote Y: X met Y []", members().get(4));
  }

  @Test
  public void aFileReadsTheSameHoweverItWasSaved() {
    assertEquals(
        CurationFile.parse(
            "# mine\n\nmerge XがYを書く ~ XがYを著す\nname X wrote Y = a = b\ndrop The Trial"),
        CurationFile.parse(
            "\uFEFF # mine\r\n \r\nMerge:　XがYを書く～XがYを著す \r\nNAME\t“X wrote Y”=a = b\r\ndrop \"The Trial\"\r\n"));
  }

  @Test
  public void aFaultyLineIsRefusedByItsNumber() {
    for (String line :
        List.of("rename X wrote Y = a", "hide", "hide 12", "merge X wrote Y", "name X wrote Y =")) {
      assertTrue(
          line,
          assertThrows(InputException.class, () -> CurationFile.parse("\n" + line))
              .getMessage()
              .startsWith("line 2 "));
    }
  }

  @Test
  public void aFactNeedsOneKeptEntityAndNoDroppedOne() {
    EntityFilter filter = new EntityFilter();
    CurationFile.parse("drop prague").forEach(filter::add);
    assertTrue(filter.admits("Jane Austen", "Emma"));
    CurationFile.parse("keep Franz  Kafka").forEach(filter::add);
    assertTrue(filter.admits("The Trial", "Franz Kafka"));
    assertFalse(filter.admits("Franz Kafka", "Prague"));
    assertFalse(filter.admits("Jane Austen", "Emma"));
  }

  private void add(int relation, String wording, Integer... implies) {
    String name =
        members.stream()
            .filter(m -> m.getRelation() == relation)
            .map(RelationPattern::getName)
            .findAny()
            .orElse(wording);
    members.add(
        new RelationPattern(
            relation,
            name,
            patterns.size(),
            wording,
            wording,
            1L,
            false,
            1f,
            "",
            List.of(implies)));
    patterns.add(
        new Pattern(
            1L, new Phrasing(wording, wording, true, "", false, List.of()), patterns.size()));
  }

  private List<CurationRule> curate(String file) {
    List<CurationRule> rules = CurationFile.parse(file);
    new Curator(members, new PatternIndex(patterns, name -> null)::find).apply(rules);
    return rules;
  }

  private List<String> members() {
    return members.stream()
        .map(
            m -> m.getRelation() + " " + m.getName() + ": " + m.getWording() + " " + m.getImplies())
        .toList();
  }
}
