package org.relmine.cli.export;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.Immutable;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.relmine.core.InputException;
import org.relmine.workflows.store.Result;

/** The tables that a user can export, with their columns. */
enum ExportTable {
  FACTS(
      TableRows::facts,
      "relation",
      "name",
      "x",
      "y",
      "count",
      "confidence",
      "document",
      "sentence"),
  EXTRACTED(
      FactTables::extracted,
      "relation",
      "name",
      "x",
      "y",
      "confidence",
      "pattern",
      "document",
      "sentence",
      "x_start",
      "x_end",
      "y_start",
      "y_end",
      "context"),
  RELATIONS(TableRows::relations, "relation", "name", "pattern", "count", "fit"),
  MENTIONS(
      TableRows::mentions,
      "document",
      "sentence",
      "x",
      "y",
      "pattern",
      "relation",
      "x_start",
      "x_end",
      "y_start",
      "y_end",
      "confidence",
      "context"),
  SIMILAR(TableRows::similar, "pattern", "other", "cosine", "score", "implies", "implied"),
  PATTERNS(TableRows::patterns, "pattern", "count", "path"),
  WEIGHTS(TableRows::weights, "pattern", "column", "weight"),
  PAIRS(TableRows::pairs, "x", "y", "count"),
  ENTITIES(TableRows::entities, "entity", "count"),
  PHRASES(TableRows::phrases, "phrase", "score", "count", "pass", "joined"),
  CHANGES(TableRows::changes, "change", "relation", "name", "before", "after"),
  SPANS(SpanRows::write, "document", "tag", "text", "start", "end", "sentence"),
  REJECTED(TableRows::rejected, "file", "line", "reason", "excerpt");

  /** Lists a table's rows. */
  @Immutable
  interface Rows {
    void write(Result result, TableWriter out) throws IOException;
  }

  private final Rows rows;
  private final ImmutableList<String> columns;

  ExportTable(Rows rows, String... columns) {
    this.rows = rows;
    this.columns = ImmutableList.copyOf(columns);
  }

  void write(Result result, ExportFormat format, Writer out) throws IOException {
    rows.write(result, start(format, out));
  }

  TableWriter start(ExportFormat format, Writer out) throws IOException {
    if (format.holdsVectors() || format.holdsGraph()) {
      throw new InputException(
          "this table cannot be written as " + format.name().toLowerCase(Locale.ROOT),
          "use tsv, csv or jsonl");
    }
    return new TableWriter(format, columns, out);
  }
}
