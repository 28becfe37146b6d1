package org.relmine.cli.export;

import com.google.common.base.CharMatcher;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import com.google.common.net.PercentEscaper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.relmine.avro.Fact;
import org.relmine.core.InputException;
import org.relmine.core.cluster.Facts;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/** The facts as a graph, whose nodes are the entities that have any. Memory: a bit per entity. */
public final class GraphExport {
  private static final Escaper IRI = new PercentEscaper("-.~", false);
  private static final Escaper LITERAL =
      Escapers.builder()
          .addEscape('"', "\\\"")
          .addEscape('\\', "\\\\")
          .addEscape('\n', "\\n")
          .addEscape('\r', "\\r")
          .addEscape('\t', "\\t")
          .build();
  private static final String LABEL = " <http://www.w3.org/2000/01/rdf-schema#label> \"";
  private static final CSVFormat NEO4J =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();
  private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

  private final Result result;
  private final PrintWriter out;

  public GraphExport(Result result, PrintWriter out) {
    this.result = result;
    this.out = out;
  }

  public void write(String table, ExportFormat format) throws IOException {
    boolean facts = table.equalsIgnoreCase("facts");
    if (format == ExportFormat.NTRIPLES && facts) {
      triples();
    } else if (format == ExportFormat.NEO4J && facts) {
      relationships();
    } else if (format == ExportFormat.NEO4J && table.equalsIgnoreCase("entities")) {
      nodes();
    } else {
      throw new InputException(
          table + " cannot be written as a graph",
          "use ntriples for facts, or neo4j for entities and facts");
    }
  }

  private void triples() throws IOException {
    BitSet entities = new BitSet();
    BitSet relations = new BitSet();
    forEachFact(
        fact -> {
          String x = node("entity", fact.getX(), fact.getKey().getX(), entities);
          String relation =
              node("relation", fact.getName(), fact.getKey().getRelation(), relations);
          out.print(
              x
                  + ' '
                  + relation
                  + ' '
                  + node("entity", fact.getY(), fact.getKey().getY(), entities)
                  + " .\n");
        });
  }

  /** An IRI from the text, which outlasts the id. Its label is written when it is first used. */
  private String node(String kind, String text, int id, BitSet labelled) {
    String iri = "<urn:relmine:" + kind + ':' + IRI.escape(text).replace("%20", "_") + '>';
    if (!labelled.get(id)) {
      labelled.set(id);
      out.print(iri + LABEL + LITERAL.escape(text) + "\" .\n");
    }
    return iri;
  }

  private void nodes() throws IOException {
    BitSet used = new BitSet();
    result.forEach(
        RelationsStage.FACTS,
        fact -> {
          used.set(fact.getKey().getX());
          used.set(fact.getKey().getY());
        });
    out.print(":ID(Entity),name,count:long,:LABEL\r\n");
    result.forEach(
        EntitiesStage.ENTITIES,
        entity -> {
          if (used.get(entity.getId())) {
            record(entity.getId(), entity.getText(), entity.getCount(), "Entity");
          }
        });
  }

  private void relationships() throws IOException {
    out.print(
        ":START_ID(Entity),:END_ID(Entity),:TYPE,relation:int,name,count:long,confidence:float,document,sentence\r\n");
    forEachFact(
        fact ->
            record(
                fact.getKey().getX(),
                fact.getKey().getY(),
                type(fact.getName()),
                fact.getKey().getRelation(),
                fact.getName(),
                fact.getCount(),
                fact.getConfidence(),
                fact.getDocument(),
                fact.getSentence()));
  }

  /** WAS_BORN_IN for "X was born in Y", which Cypher takes without quotes. */
  private static String type(String name) {
    String words = NO_WORD.matcher(name).replaceAll("_").replaceFirst("^X_(.+)_Y$", "$1");
    String type = CharMatcher.is('_').trimFrom(words).toUpperCase(Locale.ROOT);
    return type.isEmpty() ? "RELATED" : type;
  }

  private void record(Object... cells) {
    try {
      NEO4J.printRecord(out, cells);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void forEachFact(Consumer<Fact> action) throws IOException {
    result.merge(
        RelationsStage.FACTS, Comparator.comparing(Fact::getKey, Facts.BY_KEY), action::accept);
  }
}
