package org.relmine.mappers.words;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Entity;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.WordSequence;
import org.relmine.core.parse.Language;
import org.relmine.core.text.Digests;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.entities.EntityTable;

public class WordMappersTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aSentenceBecomesItsEntitiesVerbsAndAdverbs() throws IOException {
    String text = "Franz Kafka quickly wrote a long letter in Prague.";
    ParsedDocument document = StoredParses.pack("d", List.of(Language.EN.newParser().parse(text)));
    assertEquals(
        Map.of(
            Digests.of(text),
            new WordSequence(
                Digests.of(text), List.of("Franz Kafka", "quickly", "write", "letter"))),
        new AvroMap<>(new WordSequenceMapper(), ParsedDocument.class, WordSequence.class)
            .table(
                EntityTable.FOLDER,
                folder,
                new Entity(2L, "Franz Kafka", 0),
                new Entity(1L, "letter", 1))
            .runToMap(document));
  }

  @Test
  public void eachOccurrenceOfAWordCounts() throws IOException {
    assertEquals(
        Map.of("write", 3L, "New York", 1L),
        new AvroMap<>(new WordMapper(), WordSequence.class)
            .runToMap(
                new WordSequence(1L, List.of("write", "New York", "write")),
                new WordSequence(2L, List.of("write"))));
  }
}
