package org.relmine.cli;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What a user reads from a run on the sample, with a few documents that are awkward to export. */
public class SampleTest {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> AWKWARD_IDS =
      List.of("=1+1", "\"quoted\", and so on", "tab\tand\\t", "line\r\nbreak", "@Zoë 😀");
  private static final String AFTER_EMOJI = "😀 Yesterday, John Smith visited London.";

  private static Path output;
  private static String summary;

  @BeforeClass
  public static void run() throws IOException {
    StringBuilder awkward = new StringBuilder();
    for (String id : AWKWARD_IDS) {
      awkward.append(JSON.writeValueAsString(Map.of("id", id, "text", AFTER_EMOJI))).append('\n');
    }
    Path extra =
        Files.writeString(FOLDER.getRoot().toPath().resolve("extra.jsonl"), awkward + "=broken\n");
    output = extra.resolveSibling("out");
    summary = Relmine.call("run", "--input", Relmine.SAMPLE, extra, "--output", output).out();
  }

  @Test
  public void theSummaryGivesThresholdsAndTopRelations() {
    for (String part :
        List.of(
            "patterns.min-count=1",
            "Top relations",
            "X wrote Y: ",
            "X married Y: ",
            "1 bad record")) {
      assertTrue(summary, summary.contains(part));
    }
  }

  @Test
  public void rewordingsShareARelationAndOtherMeaningsDoNot() {
    Map<String, String> names =
        Relmine.export(output, "relations").stream()
            .collect(toMap(row -> row.get("pattern"), row -> row.get("name")));
    for (String wording :
        List.of("Y is a novel by X", "Y was written by X", "X is the author of Y")) {
      assertEquals(wording, "X wrote Y", names.get(wording));
    }
    assertEquals(
        3,
        Stream.of("X wrote Y", "X married Y", "X was born in Y")
            .map(names::get)
            .distinct()
            .count());
  }

  @Test
  public void factsStandInTheRelationsOrderAndDenialsAreNone() {
    List<String> facts =
        Relmine.export(output, "facts").stream()
            .map(row -> row.get("x") + "|" + row.get("name") + "|" + row.get("y"))
            .toList();
    assertTrue(
        facts.containsAll(
            List.of("Franz Kafka|X wrote Y|The Castle", "Charles Dickens|X wrote Y|Bleak House")));
    assertFalse(facts.stream().anyMatch(fact -> fact.contains("Felice Bauer")));
  }

  @Test
  public void mentionOffsetsCountCodePoints() {
    for (Map<String, String> row : Relmine.export(output, "mentions")) {
      int[] text = row.get("sentence").codePoints().toArray();
      for (String side : List.of("x", "y")) {
        int start = Integer.parseInt(row.get(side + "_start"));
        assertEquals(
            row.get(side),
            new String(text, start, Integer.parseInt(row.get(side + "_end")) - start));
      }
    }
  }

  @Test
  public void theThreeFormatsHoldTheSameRows() throws IOException {
    for (String table : Relmine.TABLES) {
      List<JsonNode> json = json(table);
      List<Map<String, String>> csv = csv(table);
      List<Map<String, String>> tsv = Relmine.export(output, table);
      assertEquals(table, List.of(json.size(), json.size()), List.of(csv.size(), tsv.size()));
      for (int i = 0; i < json.size(); i++) {
        assertEquals(csv.get(i).keySet(), Set.copyOf(Lists.newArrayList(json.get(i).fieldNames())));
        for (Map.Entry<String, JsonNode> field : json.get(i).properties()) {
          JsonNode value = field.getValue();
          String cell = csv.get(i).get(field.getKey());
          assertEquals(cell, tsv.get(i).get(field.getKey()).translateEscapes());
          if (value.isNumber()) {
            assertEquals(value.doubleValue(), Double.parseDouble(cell), 0);
          } else {
            assertEquals(value.asText(""), cell.replaceFirst("^'(?=[=@])", ""));
          }
        }
      }
    }
  }

  @Test
  public void awkwardTextStaysTextAndNoCellIsAFormula() throws IOException {
    assertEquals(
        AWKWARD_IDS,
        json("mentions").stream()
            .filter(row -> row.get("sentence").asText().equals(AFTER_EMOJI))
            .map(row -> row.get("document").asText())
            .toList());
    assertEquals(
        List.of("'=1+1", "\"quoted\", and so on", "tab\tand\\t", "line\r\nbreak", "'@Zoë 😀"),
        csv("mentions").stream()
            .filter(row -> row.get("sentence").equals(AFTER_EMOJI))
            .map(row -> row.get("document"))
            .toList());
    assertEquals("'=broken", Relmine.export(output, "rejected").get(0).get("excerpt"));
  }

  @Test
  public void bothVectorFormatsFollowThePatternsAndGiveTheListedCosines() {
    List<String> wordings =
        Relmine.export(output, "patterns").stream().map(row -> row.get("pattern")).toList();
    List<List<String>> text =
        Relmine.call("export", output, "vectors")
            .out()
            .lines()
            .map(Splitter.on(' ')::splitToList)
            .toList();
    ByteBuffer binary =
        ByteBuffer.wrap(Relmine.call("export", output, "vectors", "--format", "fvecs").bytes())
            .order(ByteOrder.LITTLE_ENDIAN);
    double[][] vectors = new double[wordings.size()][];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] =
          IntStream.range(0, binary.getInt()).mapToDouble(unused -> binary.getFloat()).toArray();
      assertEquals(List.of("" + vectors.length, "" + vectors[i].length), text.get(0));
      assertEquals(wordings.get(i).replace(' ', '_'), text.get(i + 1).get(0));
      assertArrayEquals(
          vectors[i], text.get(i + 1).stream().skip(1).mapToDouble(Float::parseFloat).toArray(), 0);
    }
    assertFalse(binary.hasRemaining());
    var direct =
        Relmine.export(output, "similar").stream()
            .filter(row -> wordings.contains(row.get("other")))
            .toList();
    assertFalse(direct.isEmpty());
    for (Map<String, String> row : direct) {
      double[] one = vectors[wordings.indexOf(row.get("pattern"))];
      double[] other = vectors[wordings.indexOf(row.get("other"))];
      assertEquals(
          dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other)),
          Double.parseDouble(row.get("cosine")),
          2e-4);
    }
  }

  @Test
  public void similarListsRewordingsInTheOrderOfTheTypedArguments() {
    assertEquals(
        Set.of("Y is a novel by X", "Y was written by X", "X is the author of Y"),
        similar("x writes y"));
    assertEquals(
        Set.of("X is a novel by Y", "X was written by Y", "Y is the author of X"),
        similar("Y wrote X"));
    assertTrue(
        Relmine.call("similar", output, "X wrote Y", "--paths")
            .out()
            .contains("[ Y <passive-subject write by> X ]"));
  }

  @Test
  public void whatAResultLacksIsRefused() {
    Relmine.call("similar", output, "X juggled Y")
        .assertRefused("not among", "export DIR patterns");
    Relmine.call("similar", output, "wrote").assertRefused("not a pattern", "X and Y");
    Relmine.call("similar", output, "X wrote Y", "--top", 0).assertRefused("--top", "from 1");
    Relmine.call("export", output, "fact").assertRefused("no table 'fact'", "facts");
    Relmine.call("export", output, "facts", "--format", "fvecs").assertRefused("fvecs", "tsv");
    Relmine.call("export", output.getParent(), "facts")
        .assertRefused("not a relmine output", "--output");
  }

  private static Set<String> similar(String wording) {
    return Relmine.call("similar", output, wording, "--top", 3)
        .out()
        .lines()
        .skip(1)
        .map(line -> line.replaceFirst("[\\d. ]+", ""))
        .collect(toSet());
  }

  private static double dot(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] * other[i]).sum();
  }

  private static List<JsonNode> json(String table) throws IOException {
    List<JsonNode> rows = new ArrayList<>();
    for (String line :
        Relmine.call("export", output, table, "--format", "jsonl").out().lines().toList()) {
      rows.add(JSON.readTree(line));
    }
    return rows;
  }

  private static List<Map<String, String>> csv(String table) {
    return Relmine.csv(Relmine.call("export", output, table, "--format", "csv").out());
  }
}
