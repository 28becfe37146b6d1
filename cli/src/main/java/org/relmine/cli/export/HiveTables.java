package org.relmine.cli.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.apache.avro.specific.SpecificData;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.extract.ExtractStage;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** HiveQL that lays external tables over a result's Avro files, where they are. */
public final class HiveTables {
  public static final String NAME = "hive";

  private static final List<Table<?>> TABLES =
      List.of(
          RelationsStage.FACTS,
          RelationsStage.RELATIONS,
          RelationsStage.CHANGES,
          PatternsStage.PATTERNS,
          PatternsStage.MENTIONS,
          JoinStage.NEIGHBOURS,
          PairsStage.PAIRS,
          EntitiesStage.ENTITIES);

  /** Hive's command lines cut a script at each semicolon, and fill in each ${...}. */
  private static final Escaper LITERAL =
      Escapers.builder()
          .addEscape('\\', "\\\\")
          .addEscape('\'', "\\'")
          .addEscape(';', "\\073")
          .addEscape('$', "\\044")
          .addEscape('\n', "\\n")
          .build();

  private HiveTables() {}

  /** A folder is named by its fingerprint, so the script also moves tables that already exist. */
  public static void write(Result result, PrintWriter out) throws IOException {
    for (Table<?> table :
        result.has(ExtractStage.NAME) ? List.<Table<?>>of(ExtractStage.FACTS) : TABLES) {
      String name = "relmine_" + table.name();
      String location = "'" + LITERAL.escape(result.folder(table).toString()) + "'";
      String schema = "('avro.schema.literal'='" + LITERAL.escape(schema(table)) + "')";
      out.println("CREATE EXTERNAL TABLE IF NOT EXISTS " + name + " STORED AS AVRO");
      out.println("  LOCATION " + location);
      out.println("  TBLPROPERTIES " + schema + ";");
      out.println("ALTER TABLE " + name + " SET LOCATION " + location + ";");
      out.println();
    }
  }

  /** Without its documentation, since older metastores keep only 4,000 characters of it. */
  private static String schema(Table<?> table) throws IOException {
    JsonNode schema =
        new ObjectMapper().readTree(SpecificData.get().getSchema(table.type()).toString());
    removeDocs(schema);
    return schema.toString();
  }

  private static void removeDocs(JsonNode node) {
    if (node instanceof ObjectNode object) {
      object.remove(List.of("doc", "avro.java.string"));
    }
    node.forEach(HiveTables::removeDocs);
  }
}
