package org.relmine.core.pattern.english;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;
import static org.relmine.core.pattern.english.Extraction.phrasing;

import java.util.List;
import org.junit.Test;
import org.relmine.avro.Phrasing;
import org.relmine.core.vector.Features;

public class MentionFinderTest {
  private static final String WROTE = "Ann/NNP/nsubj>wrote wrote=write/VBD Emma/NNP/obj>wrote";
  private static final String WAS_WRITTEN =
      "Emma/NNP/nsubj:pass>written was=be/VBD/aux:pass>written written=write/VBN by/IN/case>Ann Ann/NNP/obl:agent>written";

  @Test
  public void conjoinedArgumentsEachGetThePatternButNotEachOther() {
    check(
        "Ann/NNP/nsubj>wrote and/CC/cc>Bob Bob/NNP/conj>Ann wrote=write/VBD Emma/NNP/obj>wrote and#2/CC/cc>Kim Kim/NNP/conj>Emma",
        "[Ann] wrote [Emma]",
        "[Ann] wrote [Kim]",
        "[Bob] wrote [Emma]",
        "[Bob] wrote [Kim]");
  }

  @Test
  public void conjoinedVerbsShareTheirSubjectAndObject() {
    check(
        "Ann/NNP/nsubj>wrote wrote=write/VBD and/CC/cc>directed directed=direct/VBD/conj>wrote Emma/NNP/obj>directed",
        "[Ann] wrote [Emma]",
        "[Ann] directed [Emma]");
  }

  @Test
  public void aConjunctKeepsItsOwnPreposition() {
    check(
        "Ann/NNP/nsubj>lived lived=live/VBD in/IN/case>Rome Rome/NNP/obl>lived and/CC/cc>Oslo near/IN/case>Oslo Oslo/NNP/conj>Rome",
        "[Ann] lived in [Rome]",
        "[Ann] lived near [Oslo]");
  }

  @Test
  public void anAppositionImpliesACopula() {
    check(
        "Oslo/NNP/nsubj>grew +,/,/punct>capital the/DT/det>capital capital/NN/appos>Oslo of/IN/case>Norway Norway/NNP/nmod>capital grew=grow/VBD",
        "[Oslo] is the capital of [Norway]");
  }

  @Test
  public void aNameInAppositionStandsForItsNoun() {
    check(
        "Ann/NNP/nsubj>wrote wrote=write/VBD the/DT/det>novel novel/NN/obj>wrote Emma/NNP/appos>novel",
        "[Ann] wrote [Emma]");
  }

  @Test
  public void aRelativePronounStandsForItsNoun() {
    check(
        "Ann/NNP/nsubj>died who/WP/nsubj>wrote wrote=write/VBD/acl:relcl>Ann Emma/NNP/obj>wrote died=die/VBD",
        "[Ann] wrote [Emma]");
    check(
        "Emma/NNP/nsubj>sold which/WDT/obj>wrote Ann/NNP/nsubj>wrote wrote=write/VBD/acl:relcl>Emma sold=sell/VBD",
        "[Ann] wrote [Emma]");
    check(
        "Rome/NNP/nsubj>grew where/WRB/advmod>died Ann/NNP/nsubj>died died=die/VBD/acl:relcl>Rome grew=grow/VBD",
        "[Ann] died in [Rome]");
  }

  @Test
  public void aClauseAfterAPredicateNounIsAboutTheSubject() {
    check(
        "Ann/NNP/nsubj>poet is=be/VBZ/cop>poet a/DT/det>poet poet/NN who/WP/nsubj>lives lives=live/VBZ/acl:relcl>poet in/IN/case>Rome Rome/NNP/obl>lives",
        "[Ann] lives in [Rome]");
  }

  @Test
  public void passivesAndParticiplesAreWordedAsPassives() {
    check(WAS_WRITTEN, "[Emma] was written by [Ann]");
    check(
        "Born=bear/VBN/advcl>died in/IN/case>Rome Rome/NNP/obl>Born +,/,/punct>died Ann/NNP/nsubj>died died=die/VBD",
        "[Ann] was born in [Rome]");
  }

  @Test
  public void aCopulaIsAPredicateWhicheverSideTheNameIsOn() {
    check(
        "Ann/NNP/nsubj>author is=be/VBZ/cop>author the/DT/det>author author/NN of/IN/case>Emma Emma/NNP/nmod>author",
        "[Ann] is the author of [Emma]");
    check(
        "The/DT/det>author author/NN/nsubj>Ann of/IN/case>Emma Emma/NNP/nmod>author is=be/VBZ/cop>Ann Ann/NNP",
        "[Ann] is the author of [Emma]");
    check(
        "Oslo/NNP/nsubj>Norway is=be/VBZ/cop>Norway in/IN/case>Norway Norway/NNP",
        "[Oslo] is in [Norway]");
  }

  @Test
  public void twoNounsWithNoPredicateBetweenThemAreNoPattern() {
    String tree =
        "The/DT/det>author author/NN/nsubj>died of/IN/case>Emma Emma/NNP/nmod>author died=die/VBD";
    assertEquals(List.of(), Extraction.read(tree, Extraction.PAPER));
    check("Ann/NNP/nsubj>died with/IN/case>Bob Bob/NNP/nmod>Ann died=die/VBD");
  }

  @Test
  public void anObjectOffThePathIsNamedOrElseZ() {
    check(
        "Ann/NNP/nsubj>took took=take/VBD part/NN/obj>took in/IN/case>Expo Expo/NNP/obl>took",
        "[Ann] took part in [Expo]");
    check(
        "Ann/NNP/nsubj>beat beat/VBD Bob/NNP/obj>beat at/IN/case>Rome Rome/NNP/obl>beat",
        "[Ann] beat [Bob]",
        "[Ann] beat Z at [Rome]");
  }

  @Test
  public void negationAndDoubtArePartOfThePatternAndAssertNothing() {
    Phrasing never =
        phrasing("Ann/NNP/nsubj>wrote never/RB/advmod>wrote wrote=write/VBD Emma/NNP/obj>wrote");
    Phrasing may =
        phrasing(
            "Oslo/NNP/nsubj>Norway may/MD/aux>Norway be/VB/cop>Norway in/IN/case>Norway Norway/NNP");
    assertEquals("X did not write Y", never.getWording());
    assertEquals("X may be in Y", may.getWording());
    assertNotEquals(phrasing(WROTE).getKey(), never.getKey());
    assertTrue(never.getUnasserted() && may.getUnasserted());
    assertEquals(
        phrasing(WROTE),
        phrasing(
            "Ann/NNP/nsubj>wrote not/RB/advmod>wrote only/RB/advmod>wrote wrote=write/VBD Emma/NNP/obj>wrote"));
  }

  @Test
  public void conditionsAndQuestionsStateNothing() {
    check(
        "If/IN/mark>wrote Ann/NNP/nsubj>wrote wrote=write/VBD/advcl>left Emma/NNP/obj>wrote +,/,/punct>left Bob/NNP/nsubj>left left=leave/VBD Rome/NNP/obj>left",
        "[Bob] left [Rome]");
    check(WROTE + " +?/./punct>wrote");
  }

  @Test
  public void tenseDoesNotChangeTheKey() {
    assertEquals(
        phrasing(WROTE).getKey(),
        phrasing(
                "Ann/NNP/nsubj>written has=have/VBZ/aux>written written=write/VBN Emma/NNP/obj>written")
            .getKey());
  }

  @Test
  public void rewordingsWithOneMainWordShareACueUpToItsOrder() {
    assertEquals(List.of("write agent patient"), phrasing(WROTE).getCues());
    assertEquals(List.of("write patient agent"), phrasing(WAS_WRITTEN).getCues());
    assertEquals(
        Features.mirror(Features.ofCue("write agent patient")),
        Features.ofCue("write patient agent"));
    assertEquals(
        phrasing(WAS_WRITTEN).getCues(),
        phrasing(
                "Emma/NNP/nsubj>novel is=be/VBZ/cop>novel a/DT/det>novel novel/NN written=write/VBN/acl>novel by/IN/case>Ann Ann/NNP/obl>written")
            .getCues());
    assertEquals(
        phrasing(WROTE).getCues(),
        phrasing(
                "Ann/NNP/nsubj>began began=begin/VBD to/TO/mark>write write/VB/xcomp>began Emma/NNP/obj>write")
            .getCues());
    assertEquals(
        List.of("town agent of", "~be agent place"),
        phrasing(
                "Hell/NNP/nsubj>town is=be/VBZ/cop>town a/DT/det>town town/NN in/IN/case>Norway Norway/NNP/nmod>town")
            .getCues());
  }

  @Test
  public void aReciprocalVerbHasOneCueWithOrWithoutItsPreposition() {
    assertEquals(
        phrasing("Ann/NNP/nsubj>married married=marry/VBD Bob/NNP/obj>married").getCues(),
        phrasing(
                "Ann/NNP/nsubj:pass>married was=be/VBD/aux:pass>married married=marry/VBN to/IN/case>Bob Bob/NNP/obl>married")
            .getCues());
  }

  @Test
  public void aPlaceAfterACommaHoldsWhatThePlaceBeforeItDoes() {
    check(
        "Ann/NNP/nsubj>lives lives=live/VBZ in/IN/case>Aarhus Aarhus/NNP/obl>lives ,/,/punct>Denmark Denmark/NNP/nmod:unmarked>Aarhus",
        "[Ann] lives in [Aarhus]",
        "[Ann] lives in [Denmark]",
        "[Aarhus] is a place in [Denmark]");
  }

  @Test
  public void whatCompletesTheVerbAfterYIsPartOfThePattern() {
    String heir =
        "Ann/NNP/nsubj>made made=make/VBD Bob/NNP/obj>made her/PRP$/nmod:poss>heir heir/NN/xcomp>made";
    check(heir, "[Ann] made [Bob] her heir");
    assertEquals(List.of("make+heir agent patient"), phrasing(heir).getCues());
    check(
        "Ann/NNP/nsubj>gave gave=give/VBD Bob/NNP/iobj>gave a/DT/det>ring ring/NN/obj>gave",
        "[Ann] gave [Bob] a ring");
    check(
        "Ann/NNP/nsubj>asked asked=ask/VBD Bob/NNP/obj>asked to/TO/mark>stay stay/VB/xcomp>asked",
        "[Ann] asked [Bob] to stay");
  }

  @Test
  public void aPrepositionAfterAnInnerCopulaIsWordedOnce() {
    check(
        "Troy/NNP/nsubj>seems seems=seem/VBZ to/TO/mark>Turkey be/VB/cop>Turkey in/IN/case>Turkey Turkey/NNP/xcomp>seems",
        "[Troy] seems to be in [Turkey]");
  }

  @Test
  public void aClauseParsedAsANounAndASourceLinkNothing() {
    check(
        "Ann/NNP/nsubj>left left=leave/VBD we/PRP/nsubj>Rome was=be/VBD/cop>Rome at/IN/case>Rome Rome/NNP/obl>left");
    check(
        "Ann/NNP/nsubj>left left=leave/VBD according/VBG/case>Bob to/IN/fixed>according Bob/NNP/obl>left");
  }

  @Test
  public void whatIsInATownIsInItsStateButTheTownsMayorIsNotTheStates() {
    String place = " Paris/NNP/%s +,/,/punct>Texas Texas/NNP/appos>Paris";
    check(
        "Ann/NNP/nsubj>died died=die/VBD in/IN/case>Paris" + place.formatted("obl>died"),
        "[Ann] died in [Paris]",
        "[Ann] died in [Texas]",
        "[Paris] is a place in [Texas]");
    check(
        "Ann/NNP/nsubj>mayor is=be/VBZ/cop>mayor mayor/NN of/IN/case>Paris"
            + place.formatted("nmod>mayor"),
        "[Ann] is mayor of [Paris]");
  }

  private static void check(String tree, String... expected) {
    assertEquals(List.of(expected), Extraction.read(tree, Extraction.DEFAULTS));
  }
}
