package org.relmine.core.phrase;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;
import org.relmine.core.Trees;
import org.relmine.core.phrase.english.EnglishNounRuns;

public class NounRunsTest {
  private static final String UNIVERSITY =
      "the/DT/det>University University/NNP of/IN/case>Idaho Idaho/NNP/nmod>University sports=sport/NNS/compound>teams teams=team/NNS/appos>University";

  @Test
  public void aNameKeepsItsOfAndCommonNounsAreLemmas() {
    check(UNIVERSITY, "University of Idaho", "sport+team");
  }

  @Test
  public void withoutWholeNamesARunIsAnyAdjacentNouns() {
    assertEquals(List.of("University", "Idaho+sport+team"), runs(UNIVERSITY, false));
  }

  @Test
  public void hyphensParticlesAndNumbersStayInAName() {
    check(
        "Jean/NNP +-/HYPH/punct>Jean +Paul/NNP/flat>Jean Sartre/NNP/flat>Jean", "Jean-Paul Sartre");
    check("Ludwig/NNP van/NNP/flat>Ludwig Beethoven/NNP/flat>Ludwig", "Ludwig van Beethoven");
    check("Apollo/NNP 11/CD/nummod>Apollo", "Apollo 11");
  }

  @Test
  public void aQuotedTitleIsOneNameAndQuotedSpeechIsNot() {
    check(
        "Read/VB \"/``/punct>Gone +Gone/VBN/obj>Read with/IN/case>Wind the/DT/det>Wind Wind/NNP/obl>Gone +././punct>Read +\"#2/''/punct>Gone",
        "Gone with the Wind");
    check(
        "Say/VB \"/``/punct>called +Ann/NNP/nsubj>called called/VBD/ccomp>Say Bob/NNP/obj>called +\"#2/''/punct>called",
        "Ann",
        "Bob");
  }

  @Test
  public void datesNationalitiesAndOpeningCapitalsAreNoNames() {
    check(
        "Cooks=cook/NNS/nsubj>left left/VBD in/IN/case>May May/NNP/obl>left for/IN/case>towns French/JJ/amod>towns towns=town/NNS/obl>left",
        "cooks",
        "French towns");
  }

  @Test
  public void adjacentArgumentsAreTwoNames() {
    check(
        "In/IN/case>Prague Prague/NNP/obl>wrote Kafka/NNP/nsubj>wrote wrote/VBD",
        "Prague",
        "Kafka");
  }

  @Test
  public void aNameKeepsItsHyphensItsNumberAndItsNounAndLosesItsRank() {
    check(
        "Stratford/NNP +-/HYPH/punct>Stratford +upon/IN/flat>Stratford +-#2/HYPH/punct>Stratford +Avon/NNP/flat>Stratford",
        "Stratford-upon-Avon");
    check(
        "at/IN/case>Street 10/CD/nummod>Street Downing/NNP/compound>Street Street/NNP",
        "10 Downing Street");
    check("Bakewell/NNP/compound>tart tart/NN/nsubj>sells sells=sell/VBZ", "Bakewell tart");
    check(
        "met/VBD Prime/NNP/amod>Minister Minister/NNP/nmod:desc>Ann Ann/NNP/obj>met Lee/NNP/flat>Ann",
        "Ann Lee");
  }

  private static void check(String tree, String... expected) {
    assertEquals(List.of(expected), runs(tree, true));
  }

  private static List<String> runs(String tree, boolean wholeNames) {
    return new EnglishNounRuns(wholeNames)
        .find(Trees.gold(tree)).stream()
            .map(run -> run.stream().map(Span::text).collect(joining("+")))
            .toList();
  }
}
