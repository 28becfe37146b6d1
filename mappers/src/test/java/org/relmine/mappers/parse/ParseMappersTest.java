package org.relmine.mappers.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Document;
import org.relmine.avro.InputBatch;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.RejectedRecord;
import org.relmine.avro.RunBatch;
import org.relmine.avro.Tally;
import org.relmine.core.parse.Sentence;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.AvroMap;

public class ParseMappersTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void readingRoutesDocumentsBadRecordsAndTalliesToThePartition() throws IOException {
    String json = write("a.jsonl", "{\"id\": 7, \"text\": \"One.\"}\n{broken\n");
    String text = write("b.txt", "Two.\r\nThree.");
    assertEquals(
        List.of(
            entry("p/documents/000004", new Document("7", "One.", null, null)),
            entry(
                "p/rejected/000004",
                new RejectedRecord(json, 2L, "not one JSON object on one line", "{broken")),
            entry("p/documents/000004", new Document(text, "Two.\nThree.\n", null, null)),
            entry("p/tallies/000004", new Tally("LINES", 4L)),
            entry("p/tallies/000004", new Tally("DOCUMENTS", 2L)),
            entry("p/tallies/000004", new Tally("GOOD_RECORDS", 3L)),
            entry("p/tallies/000004", new Tally("BAD_RECORDS", 1L))),
        new AvroMap<>(
                new ReadMapper(),
                InputBatch.class,
                Document.class,
                RejectedRecord.class,
                Tally.class)
            .run(new InputBatch("p", 4, List.of(json, text), 0L, Long.MAX_VALUE)));
  }

  @Test
  public void parsingStoresKeptSentencesAndCountsRunsAndDrops() throws IOException {
    var written =
        new AvroMap<>(
                new ParseMapper(),
                Document.class,
                ParsedDocument.class,
                RunBatch.class,
                Tally.class)
            .run(
                new Document(
                    "a",
                    "John Smith visited London. John Smith bought the sports cars.",
                    null,
                    null),
                new Document("b", "Too few.", null, null));
    String name = "000001-000000000000";
    assertEquals("partition/sentences/" + name, written.get(0).getKey());
    assertEquals(
        List.of("John Smith visited London.", "John Smith bought the sports cars."),
        StoredParses.unpack((ParsedDocument) written.get(0).getValue()).stream()
            .map(Sentence::text)
            .toList());
    assertEquals(
        Set.of(
            // Lengths and counts are zigzag integers, which are twice their value.
            entry(
                "partition/runs/" + name,
                new RunBatch(
                    ByteBuffer.wrap("\24John Smith\4\14London\2\22sport\tcar\2".getBytes(UTF_8)))),
            entry("partition/tallies/" + name, new Tally("SENTENCES", 2L)),
            entry("partition/tallies/" + name, new Tally("TOKENS", 12L)),
            entry("partition/tallies/" + name, new Tally("TOO_SHORT", 1L))),
        Set.copyOf(written.subList(1, written.size())));
  }

  private String write(String name, String text) throws IOException {
    return Files.writeString(folder.getRoot().toPath().resolve(name), text).toString();
  }
}
