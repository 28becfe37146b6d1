package org.relmine.core.pattern.english;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;
import org.relmine.avro.Mention;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.Trees;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.MentionFinder;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.phrase.Span;

/** Model-written documents, from raw text to mentions. */
public class DocumentTest {
  private static final Parser PARSER = Language.EN.newParser();

  @Test
  public void aSurnameAndAPronounStandForTheFullName() {
    assertEquals(
        List.of(
            "Franz Kafka wrote Amerika",
            "Franz Kafka lived in Prague",
            "Franz Kafka died in Kierling"),
        statements("Franz Kafka wrote Amerika. Kafka lived in Prague. He died in Kierling."));
  }

  @Test
  public void aPronounBringsTheSentenceThatNamesItsReferent() {
    assertEquals(
        List.of("", "Franz Kafka wrote Amerika."),
        new Read("Franz Kafka wrote Amerika. He died in Kierling.")
            .sentences.stream().map(SentenceMentions::getContext).toList());
  }

  @Test
  public void aPronounIsLeftAloneOnceTheSubjectHasChanged() {
    assertEquals(
        List.of(), statements("Franz Kafka was ill. The doctor came. He lived in Vienna."));
    assertEquals(List.of(), statements("Franz Kafka and Max Brod met. He lived in Vienna."));
    assertEquals(List.of(), statements("Marie Curie slept and she woke. He lived in Vienna."));
  }

  @Test
  public void aPlaceIsNoSurname() {
    assertEquals(
        List.of("Jack London wrote White Fang", "Marx lived in London"),
        statements("Jack London wrote White Fang. Marx lived in London."));
  }

  @Test
  public void aDescriptionAndAnUnownedNounKeepToTheSubject() {
    assertEquals(
        List.of("Casablanca was directed by Michael Curtiz"),
        statements("Casablanca is a film. The film was directed by Michael Curtiz."));
    assertEquals(
        List.of("Laos is in Asia", "Vientiane is the capital of Laos"),
        statements("Laos is in Asia. The capital is Vientiane."));
  }

  @Test
  public void aWhereClauseIsAboutThePlace() {
    assertEquals(
        List.of("Goethe visited Italy", "Rome is the capital of Italy"),
        statements("Goethe visited Italy, where the capital is Rome."));
    assertTrue(
        statements("Goethe visited Italy, the capital of which is Rome.")
            .contains("Rome is the capital of Italy"));
  }

  @Test
  public void aBareNounIsAnArgumentButARoleOrAnIdiomIsNot() {
    assertEquals(
        List.of("Pesto contains basil", "Pesto contains olive oil"),
        statements("Pesto contains basil and olive oil.").stream()
            .map(s -> s.replace("pesto", "Pesto"))
            .toList());
    assertEquals(
        List.of("Lincoln took part in World War I"),
        statements("Lincoln became president. Lincoln took part in World War I."));
  }

  @Test
  public void aListIsNoAddress() {
    assertEquals(
        List.of("Goethe visited Rome", "Goethe visited Naples", "Goethe visited Venice"),
        statements("Goethe visited Rome, Naples and Venice."));
  }

  @Test
  public void aConditionStatesNothingInEitherReading() {
    assertEquals(List.of(), statements("If Kafka married Felice, nobody knew."));
  }

  @Test
  public void wordOrderFindsWhatAWrongTreeHidesButWithLessConfidence() {
    Mention both =
        Iterables.getOnlyElement(
            Extraction.mentions(
                Trees.gold("Ann/NNP/nsubj>wrote wrote=write/VBD Emma/NNP/obj>wrote"),
                Extraction.DEFAULTS));
    Mention one =
        Iterables.getOnlyElement(
            Extraction.mentions(
                Trees.gold("Ann/NNP/dep>wrote wrote=write/VBD Emma/NNP/dep>wrote"),
                Extraction.DEFAULTS));
    assertEquals(both.getPhrasing(), one.getPhrasing());
    assertTrue(both.getConfidence() > 0.8 && one.getConfidence() < 0.5);
  }

  private static List<String> statements(String text) {
    Read read = new Read(text);
    return read.sentences.stream()
        .flatMap(sentence -> sentence.getMentions().stream())
        .map(
            m ->
                m.getPhrasing()
                    .getWording()
                    .replace("Y", "%2$s")
                    .replace("X", "%1$s")
                    .formatted(
                        read.names.get(m.getX().getEntity()), read.names.get(m.getY().getEntity())))
        .toList();
  }

  private static final class Read {
    final List<String> names = new ArrayList<>();
    final List<SentenceMentions> sentences;

    Read(String text) {
      List<Sentence> document = PARSER.split(text).stream().map(PARSER::parse).toList();
      EntityFinder entities =
          new EntityFinder(new PhraseJoiner(), NounRuns.of(Extraction.DEFAULTS));
      for (Sentence sentence : document) {
        for (Span phrase : entities.phrases(sentence)) {
          entities.add(phrase.text(), names.size());
          names.add(phrase.text());
        }
      }
      sentences =
          new MentionFinder(entities, pair -> true, Extraction.DEFAULTS).find("id", document);
    }
  }
}
