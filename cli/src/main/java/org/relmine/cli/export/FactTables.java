package org.relmine.cli.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import org.relmine.api.Passage;
import org.relmine.api.StatedFact;
import org.relmine.avro.Extraction;
import org.relmine.workflows.extract.ExtractStage;
import org.relmine.workflows.store.Result;

/** Facts from a query or from new text, as tables. */
public final class FactTables {
  private FactTables() {}

  /** With the columns of the table of facts. */
  public static void write(List<StatedFact> facts, ExportFormat format, Writer out)
      throws IOException {
    TableWriter table = ExportTable.FACTS.start(format, out);
    for (StatedFact fact : facts) {
      Passage best = fact.evidence().get(0);
      table.row(
          fact.relation(),
          fact.name(),
          fact.x(),
          fact.y(),
          fact.count(),
          fact.confidence(),
          best.document(),
          best.sentence());
    }
  }

  /** Starts a table of extracted facts, and gives what adds a row to it. */
  public static Consumer<Extraction> extracted(ExportFormat format, Writer out) throws IOException {
    TableWriter table = ExportTable.EXTRACTED.start(format, out);
    return found -> row(found, table);
  }

  static void extracted(Result result, TableWriter out) throws IOException {
    result.forEach(ExtractStage.FACTS, found -> row(found, out));
  }

  private static void row(Extraction found, TableWriter out) {
    List<Integer> spans = found.getSpans();
    out.row(
        found.getRelation(),
        found.getName(),
        found.getX(),
        found.getY(),
        found.getConfidence(),
        found.getPattern(),
        found.getDocument(),
        found.getSentence(),
        spans.get(0),
        spans.get(1),
        spans.get(2),
        spans.get(3),
        found.getContext());
  }
}
