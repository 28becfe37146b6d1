package org.relmine.core.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.junit.Test;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;

public class DocumentReaderTest {
  @Test
  public void jsonIsKnownByItsFirstLineAndARecordWithNoIdIsNamedByItsPlace() {
    assertEquals(
        List.of(
            new Document("12", "One.", null, null), new Document("wiki_00:4", "Two.", null, null)),
        read(
            "wiki_00",
            "",
            "{\"id\": 12, \"url\": \"u\", \"text\": \"One.\"}",
            "",
            "{\"Text\": \"Two.\"}"));
  }

  @Test
  public void eachBadLineIsSetAsideWithItsNumberAndReason() {
    assertEquals(
        List.of(
            "1 not one JSON object on one line",
            "2 no \"text\" field with a string",
            "3 not one JSON object on one line",
            "4 not UTF-8 text"),
        read(
                "a.jsonl.gz",
                "Plain.",
                "{\"text\": 5}",
                "{\"text\": \"a\"} {\"text\": \"b\"}",
                "{\"text\": \"Zoë\"}")
            .stream()
            .map(RejectedRecord.class::cast)
            .map(bad -> bad.getLine() + " " + bad.getReason())
            .toList());
  }

  @Test
  public void theTextAroundABadLineIsNotJoined() {
    assertEquals(
        new Document("a.txt", "Ann wrote\n\nEmma.\n", null, null),
        read("a.txt", "Ann wrote", "Zoë", "Emma.").get(1));
  }

  @Test
  public void longPlainTextIsCutBetweenParagraphsAndLosesNothing() {
    String text = "Ann wrote\nEmma.\n\n".repeat(5000);
    List<String> pieces =
        read("a.txt", text.lines().toArray(String[]::new)).stream()
            .map(piece -> ((Document) piece).getText())
            .toList();
    assertTrue(pieces.size() > 2);
    pieces.forEach(piece -> assertTrue(piece.endsWith("Emma.\n\n")));
    assertEquals(text, String.join("", pieces));
  }

  /** In Latin-1, so that a line with an accent is not UTF-8. */
  private static List<SpecificRecord> read(String file, String... lines) {
    DocumentReader reader = new DocumentReader(file);
    List<SpecificRecord> records = new ArrayList<>();
    for (String line : lines) {
      records.addAll(reader.read(line.getBytes(ISO_8859_1), line.length()));
    }
    records.addAll(reader.finish());
    return records;
  }
}
