package org.relmine.cli;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.relmine.cli.Explored.triples;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.antlr.runtime.tree.Tree;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.rio.RDFFormat;
import org.eclipse.rdf4j.rio.Rio;
import org.junit.Test;

/** The exports for other systems, each read by a parser that did not write it. */
public class GraphAndHiveTest {
  private final Path output = Explored.output();
  private final List<JsonNode> facts = Explored.rows(output, "facts");

  public GraphAndHiveTest() throws IOException {
    for (String name : Explored.AWKWARD_NAMES) {
      assertTrue(name, triples(facts).contains("Mallory|X wrote Y|" + name));
    }
  }

  @Test
  public void anRdfParserReadsEachFactAndItsLabels() throws IOException {
    var graph = Rio.parse(new StringReader(export("facts", "ntriples")), RDFFormat.NTRIPLES);
    Map<Value, String> labels =
        graph.filter(null, RDFS.LABEL, null).stream()
            .collect(toMap(label -> label.getSubject(), label -> label.getObject().stringValue()));
    assertEquals(
        Set.copyOf(triples(facts)),
        graph.stream()
            .filter(triple -> !triple.getPredicate().equals(RDFS.LABEL))
            .map(
                triple ->
                    labels.get(triple.getSubject())
                        + "|"
                        + labels.get(triple.getPredicate())
                        + "|"
                        + labels.get(triple.getObject()))
            .collect(toSet()));
  }

  @Test
  public void neo4jsRelationshipsJoinItsNodesAndKeepTheirTextExactly() {
    Map<String, String> names =
        Relmine.csv(export("entities", "neo4j")).stream()
            .collect(toMap(node -> node.get(":ID(Entity)"), node -> node.get("name")));
    List<Map<String, String>> edges = Relmine.csv(export("facts", "neo4j"));
    assertEquals(
        triples(facts),
        edges.stream()
            .map(
                edge ->
                    names.get(edge.get(":START_ID(Entity)"))
                        + "|"
                        + edge.get("name")
                        + "|"
                        + names.get(edge.get(":END_ID(Entity)")))
            .toList());
    assertEquals(
        facts.stream().map(fact -> fact.get("document").asText()).toList(),
        edges.stream().map(edge -> edge.get("document")).toList());
    assertEquals(
        edges.stream()
            .flatMap(edge -> Stream.of(edge.get(":START_ID(Entity)"), edge.get(":END_ID(Entity)")))
            .collect(toSet()),
        names.keySet());
    assertTrue(edges.stream().anyMatch(edge -> edge.get(":TYPE").equals("WAS_BORN_IN")));
    Relmine.call("export", output, "pairs", "--format", "neo4j")
        .assertRefused("pairs", "entities and facts");
  }

  @Test
  public void hiveParsesTheScriptAndAvroReadsEachLocationWithItsSchema() throws Exception {
    Map<String, List<GenericRecord>> tables = new HashMap<>();
    for (String statement :
        Splitter.on(';')
            .trimResults()
            .omitEmptyStrings()
            .split(Relmine.call("export", output, "hive").out())) {
      Tree tree = new ParseDriver().parse(statement);
      if (statement.startsWith("CREATE")) {
        Schema schema =
            new Schema.Parser().parse(literal(find(tree, "TOK_TABLEPROPERTY").getChild(1)));
        File location =
            new File(
                new org.apache.hadoop.fs.Path(literal(find(tree, "TOK_TABLELOCATION").getChild(0)))
                    .toUri());
        List<GenericRecord> records =
            tables.computeIfAbsent(
                find(tree, "TOK_TABNAME").getChild(0).getText(), any -> new ArrayList<>());
        // Hive reads every file but the hidden ones.
        for (File file : location.listFiles((parent, name) -> !name.matches("[._].*"))) {
          try (var reader =
              new DataFileReader<>(file, new GenericDatumReader<GenericRecord>(null, schema))) {
            reader.forEach(records::add);
          }
        }
      }
    }
    assertEquals(8, tables.size());
    assertEquals(
        Set.copyOf(triples(facts)),
        tables.get("relmine_facts").stream()
            .map(fact -> fact.get("x") + "|" + fact.get("name") + "|" + fact.get("y"))
            .collect(toSet()));
  }

  @Test
  public void aSpreadsheetGetsAQuerysTextAndNoFormula() {
    assertEquals(
        "'" + Explored.AWKWARD_ID,
        Relmine.csv(
                Relmine.call(
                        "facts",
                        output,
                        "X visited Y",
                        "--entity",
                        "Mary Shelley",
                        "--format",
                        "csv")
                    .out())
            .get(0)
            .get("document"));
    List<String> titles =
        Relmine.csv(Relmine.call("facts", output, "Mallory", "--format", "csv").out()).stream()
            .map(row -> row.get("y"))
            .toList();
    assertEquals(Set.copyOf(Explored.AWKWARD_NAMES), Set.copyOf(titles));
  }

  private String export(String table, String format) {
    return Relmine.call("export", output, table, "--format", format).out();
  }

  /** Hive's escapes for quotes and octal numbers are Java's. */
  private static String literal(Tree token) {
    return token.getText().substring(1, token.getText().length() - 1).translateEscapes();
  }

  private static Tree find(Tree tree, String token) {
    return token.equals(tree.getText())
        ? tree
        : IntStream.range(0, tree.getChildCount())
            .mapToObj(child -> find(tree.getChild(child), token))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }
}
