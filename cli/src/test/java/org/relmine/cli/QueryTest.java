package org.relmine.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.relmine.cli.Explored.json;
import static org.relmine.cli.Explored.triples;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.api.Explorer;
import org.relmine.api.FactList;
import org.relmine.api.Passage;
import org.relmine.api.Relation;
import org.relmine.api.StatedFact;

/** The indexed queries, against the exports, which read whole tables. */
public class QueryTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final Path output = Explored.output();

  @Test
  public void eachRelationAndEachEntityHasTheFactsOfTheExport() throws IOException {
    Explorer result = Explorer.open(output.toString());
    List<JsonNode> all = Explored.rows(output, "facts");
    for (Relation relation : result.relations()) {
      List<JsonNode> expected =
          all.stream().filter(fact -> fact.get("relation").asInt() == relation.relation()).toList();
      assertEquals(expected.size(), relation.facts());
      assertHolds(expected, result.facts("" + relation.relation(), 1000));
    }
    for (String name :
        all.stream()
            .flatMap(fact -> Stream.of(fact.get("x").asText(), fact.get("y").asText()))
            .collect(toSet())) {
      assertHolds(
          all.stream()
              .filter(
                  fact ->
                      fact.get("x").asText().equalsIgnoreCase(name)
                          || fact.get("y").asText().equalsIgnoreCase(name))
              .toList(),
          result.factsAbout(name.toUpperCase(Locale.ROOT), 1000));
    }
  }

  private static void assertHolds(List<JsonNode> expected, FactList found) {
    assertEquals(expected.size(), found.total());
    assertEquals(
        Set.copyOf(triples(expected)),
        found.facts().stream()
            .map(fact -> fact.x() + "|" + fact.name() + "|" + fact.y())
            .collect(toSet()));
    for (int i = 0; i < found.facts().size(); i++) {
      StatedFact fact = found.facts().get(i);
      assertTrue(i == 0 || fact.confidence() <= found.facts().get(i - 1).confidence());
      assertEquals(Math.min(3, fact.count()), fact.evidence().size());
      for (Passage passage : fact.evidence()) {
        int[] text = passage.sentence().codePoints().toArray();
        assertEquals(
            fact.x(), new String(text, passage.xStart(), passage.xEnd() - passage.xStart()));
        assertEquals(
            fact.y(), new String(text, passage.yStart(), passage.yEnd() - passage.yStart()));
      }
    }
  }

  @Test
  public void factsAreFoundByAnyWordingAndBySurname() throws IOException {
    JsonNode wrote = json("facts", output, "X wrote Y", "--top", 2);
    assertEquals(2, wrote.get("facts").size());
    assertEquals(wrote, json("facts", output, "y is written by x", "--top", 2));
    assertEquals(
        wrote.get("total").asInt() + 1,
        Relmine.call("facts", output, "X wrote Y", "--format", "csv").out().lines().count());
    List<String> kafka =
        triples(json("facts", output, "X wrote Y", "--entity", "kafka").get("facts"));
    assertTrue(kafka.contains("Franz Kafka|X wrote Y|The Castle"));
    assertTrue(kafka.stream().allMatch(fact -> fact.startsWith("Franz Kafka|X wrote Y|")));
    assertEquals(
        3,
        Relmine.call("facts", output, "Mary Shelley", "--relation", "X visited Y")
            .out()
            .split("[\n\r\t]", -1)
            .length);
  }

  @Test
  public void relationsAreListedSearchedAndShown() throws IOException {
    assertEquals(3, json("relations", output, "--top", 3).size());
    assertEquals(
        List.of("X was born in Y"),
        json("relations", output, "BIRTHPLACE").findValuesAsText("name"));
    assertTrue(
        Relmine.call("relations", output, "X is a novel by Y")
            .out()
            .contains("X is the author of Y"));
  }

  @Test
  public void similarGivesTheRowsOfTheExport() throws IOException {
    List<JsonNode> expected =
        Explored.rows(output, "similar").stream()
            .filter(row -> row.get("pattern").asText().equals("X wrote Y"))
            .toList();
    JsonNode found = json("similar", output, "X writes Y", "--top", 99).get("similar");
    assertEquals(expected.size(), found.size());
    for (int i = 0; i < expected.size(); i++) {
      assertEquals(expected.get(i).get("other"), found.get(i).get("pattern"));
      for (String figure : List.of("cosine", "score", "implies", "implied")) {
        assertEquals(
            expected.get(i).get(figure).asDouble(), found.get(i).get(figure).asDouble(), 1e-4);
      }
    }
  }

  @Test
  public void twoWordingsShareThePairsOfTheirMentions() throws IOException {
    Map<String, Set<String>> pairs =
        Explored.rows(output, "mentions").stream()
            .collect(
                groupingBy(
                    row -> row.get("pattern").asText(),
                    Collectors.mapping(
                        row ->
                            Explored.JSON
                                .createArrayNode()
                                .add(row.get("x"))
                                .add(row.get("y"))
                                .toString(),
                        toSet())));
    JsonNode found = json("explain", output, "X wrote Y", "Y is a novel by X", "--top", 99);
    assertTrue(found.at("/pairs/total").asInt() > 0);
    assertEquals(
        Sets.intersection(pairs.get("X wrote Y"), pairs.get("Y is a novel by X")),
        found.get("pairs").findValues("entities").stream()
            .map(JsonNode::toString)
            .collect(toSet()));
    assertEquals("X wrote Y", found.get("relation").asText());
    JsonNode crossed = json("explain", output, "X wrote Y", "X is a novel by Y");
    assertEquals(0, crossed.at("/pairs/total").asInt());
    assertTrue(crossed.get("relation").isNull() && crossed.get("cosine").asDouble() < 0.1);
    JsonNode nearest = json("similar", output, "X wrote Y").at("/similar/0");
    assertEquals(
        nearest.get("cosine").asDouble(),
        json("explain", output, "X wrote Y", nearest.get("pattern").asText())
            .get("cosine")
            .asDouble(),
        1e-4);
  }

  @Test
  public void aSentenceIsToldWhereItStops() {
    Map.of(
            "Hi.", "parse.min-length=10",
            "Franz Kafka wrote a letter.", "only 'Franz Kafka'",
            "Franz Kafka slept while Max Brod ate.", "no predicate links",
            "Franz Kafka never married Felice Bauer.", "denies",
            "Franz Kafka telephoned Max Brod.", "patterns.min-count",
            "Franz Kafka was born in Prague.", "X was born in Y: (Franz Kafka, Prague)")
        .forEach(
            (sentence, reason) -> {
              String answer = Relmine.call("explain", output, sentence).out();
              assertTrue(answer, answer.contains(reason));
            });
  }

  @Test
  public void statusGivesEachStagesSettingsAndCounters() throws IOException {
    JsonNode last = Iterables.getLast(json("status", output).get("stages"));
    assertEquals(Explored.rows(output, "facts").size(), last.at("/counters/FACTS").asInt());
    assertEquals("true", last.at("/settings/relations.by-cue").asText());
  }

  @Test
  public void whatIsMistypedGetsASuggestion() {
    Relmine.call("similar", output, "Y is a nowel by X")
        .assertRefused("not among", "did you mean 'Y is a novel by X'");
    Relmine.call("facts", output, "Franz Kafak")
        .assertRefused("no fact is about", "did you mean 'Franz Kafka'");
    Relmine.call("facts", output, 9999).assertRefused("no relation '9999'", "relmine relations");
    Relmine.call("facts", output).assertRefused("no relation or entity", "export");
    Relmine.call("facts", output, "X wrote Y", "--format", "neo4j").assertRefused("neo4j", "tsv");
    Relmine.call("fatcs").assertRefused("fatcs", "did you mean 'facts'");
    Relmine.call("facts", output, "--entitty", "a")
        .assertRefused("entitty", "did you mean '--entity'");
    Relmine.run(Relmine.SAMPLE, output, "svd.rnak=3")
        .assertRefused("svd.rnak", "did you mean 'svd.rank'");
  }

  @Test
  public void aResultWithoutAnIndexAnswersWhatItCan() throws IOException {
    Path old = Explored.copy(folder.getRoot().toPath());
    String later = "sizes|by-entity|rules|hidden";
    try (Stream<Path> files = Files.walk(old.resolve("relations"), 2)) {
      for (Path file : files.toList()) {
        if (file.getFileName().toString().matches(later)) {
          FileUtil.fullyDelete(file.toFile());
        } else if (file.endsWith("manifest.json")) {
          Files.writeString(
              file,
              Files.readString(file)
                  .replaceAll(",?\\s*\"(" + later + ")/.*\" : \\d+", "")
                  .replace("{,", "{"));
        }
      }
    }
    assertEquals(json("similar", output, "X wrote Y"), json("similar", old, "X wrote Y"));
    assertEquals(Explored.rows(output, "mentions"), Explored.rows(old, "mentions"));
    Relmine.call("facts", old, "X wrote Y").assertRefused("no index", "repeat the run");
    Relmine.call("report", old).assertRefused("no index", "repeat the run");
  }

  @Test
  public void curationInTheOutputFolderReachesEveryAnswerAndRedoesOneStage() throws IOException {
    Path curated = Explored.copy(folder.getRoot().toPath());
    Path inputs = output.resolveSibling("in");
    Files.writeString(
        curated.resolve("curation.txt"),
        "name X is a novel by Y = =book of\nmerge X married Y ~ X defeated Y\nhide X is born in Y\ndrop the castle\nhide X juggled Y\n");
    Relmine rerun = Explored.run(curated, inputs);
    assertEquals(
        List.of("relations"),
        rerun
            .err()
            .lines()
            .filter(line -> line.contains("done in"))
            .map(line -> line.substring(0, 9))
            .toList());
    assertTrue(rerun.out().contains("line 5: no relation has the wording 'X juggled Y'"));
    Set<String> expected =
        triples(Explored.rows(output, "facts")).stream()
            .filter(fact -> !fact.contains("|X was born in Y|") && !fact.contains("The Castle"))
            .map(
                fact ->
                    fact.replace("|X defeated Y|", "|X married Y|")
                        .replaceFirst("^(.*)\\|X wrote Y\\|(.*)$", "$2|=book of|$1"))
            .collect(toSet());
    assertEquals(expected, Set.copyOf(triples(Explored.rows(curated, "facts"))));
    assertEquals(json("facts", curated, "X wrote Y"), json("facts", curated, "=Book of"));
    assertEquals(
        List.of("Dracula"),
        Explorer.open(curated.toString())
            .extract(
                "Bram Stoker wrote \"Dracula\". Bram Stoker was born in Dublin. Max Brod wrote \"The Castle\".")
            .stream()
            .map(StatedFact::x)
            .toList());
    assertTrue(
        Relmine.call("explain", curated, "Bram Stoker was born in Dublin.")
            .out()
            .contains("curation hides"));

    assertFalse(Explored.run(curated, inputs).err().contains("done in"));
    Files.writeString(curated.resolve("curation.txt"), "keep Prague");
    Explored.run(curated, inputs).out();
    assertEquals(
        Set.copyOf(triples(json("facts", output, "Prague").get("facts"))),
        Set.copyOf(triples(Explored.rows(curated, "facts"))));
    Files.writeString(curated.resolve("curation.txt"), "hide 12");
    Explored.run(curated, inputs).assertRefused("curation.txt: line 1", "X and Y");
  }
}
