package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.relmine.cli.Explored.triples;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.api.Explorer;

public class ExtractTest {
  private static final String NEWS =
      "😀 Today, \"Beloved\" is a novel by Toni Morrison. Toni Morrison won many prizes. She was born in Lorain. Toni Morrison never married Tom Wolfe.";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final Path result = Explored.output();

  @Test
  public void newEntitiesOnStandardInputGetTheirRelationsAndSpans() throws IOException {
    List<JsonNode> facts = Explored.lines(extract(NEWS, "--json", "--min-confidence", 0.3));
    assertEquals(
        List.of("Toni Morrison|X wrote Y|Beloved", "Toni Morrison|X was born in Y|Lorain"),
        triples(facts));
    assertEquals("stdin", facts.get(0).get("document").asText());
    assertEquals(NEWS.codePointCount(0, NEWS.indexOf("Toni")), facts.get(0).get("x_start").asInt());
    assertEquals("Toni Morrison won many prizes.", facts.get(1).get("context").asText());
    assertEquals(List.of(), Explored.lines(extract(NEWS, "--json", "--min-confidence", 1)));
    assertEquals(1, extract("").out().lines().count());
  }

  @Test
  public void theJobTheStreamAndTheApiFindTheSameAndTheCorpusGivesItsOwnFacts() throws IOException {
    Path job = folder.getRoot().toPath();
    Relmine.call("extract", result, "--input", Relmine.SAMPLE, "--output", job).out();
    List<JsonNode> stored = Explored.rows(job, "extracted");
    assertEquals(
        Explored.lines(Relmine.call("extract", result, "--input", Relmine.SAMPLE, "--json")),
        stored);
    assertEquals(
        triples(stored),
        Explorer.open(result.toString()).extract(Files.readString(Relmine.SAMPLE)).stream()
            .map(fact -> fact.x() + "|" + fact.name() + "|" + fact.y())
            .toList());
    assertTrue(stored.size() > 100);
    assertTrue(triples(Explored.rows(result, "facts")).containsAll(triples(stored)));
  }

  @Test
  public void badUsageAndBadInputAreNamed() {
    Relmine.call("extract", result, "--input", Relmine.SAMPLE, "--output", result)
        .assertRefused("holds relations", "another folder");
    extract(NEWS, "--output", folder.getRoot()).assertRefused("reads files", "--input");
    extract(NEWS, "--min-confidence", 2).assertRefused("min-confidence", "from 0 to 1");
    Relmine broken =
        extract("{\"text\": \"Toni Morrison wrote Beloved.\"}\n".repeat(30) + "{broken\n");
    assertEquals(2, broken.status());
    assertTrue(broken.err(), broken.err().contains("line 31 of stdin"));
  }

  private Relmine extract(String text, Object... options) {
    InputStream own = System.in;
    System.setIn(new ByteArrayInputStream(text.getBytes(UTF_8)));
    try {
      return Relmine.call(
          Stream.concat(Stream.of("extract", result), Stream.of(options)).toArray());
    } finally {
      System.setIn(own);
    }
  }
}
