package org.relmine.cli.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Writes rows of text, numbers and flags as TSV, CSV or JSON Lines. */
public final class TableWriter {
  private static final int DECIMALS = 4;
  private static final Escaper TSV =
      Escapers.builder()
          .addEscape('\t', "\\t")
          .addEscape('\n', "\\n")
          .addEscape('\r', "\\r")
          .addEscape('\\', "\\\\")
          .build();

  /** A spreadsheet runs such a cell, also after taking quotes off it. */
  private static final Pattern FORMULA = Pattern.compile("[\\s\"]*[=+\\-@]");

  private final ExportFormat format;
  private final List<String> columns;
  private final Writer out;
  private final JsonGenerator json;

  public TableWriter(ExportFormat format, List<String> columns, Writer out) throws IOException {
    this.format = format;
    this.columns = columns;
    this.out = out;
    json = new JsonFactory().setRootValueSeparator(null).createGenerator(out);
    json.disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
    if (format != ExportFormat.JSONL) {
      row(columns.toArray());
    }
  }

  /** Writes one value per column. {@link Blank#CELL} is an empty cell, or null in JSON. */
  public void row(Object... values) {
    List<Object> cells = new ArrayList<>(values.length);
    for (Object value : values) {
      cells.add(cell(value));
    }
    try {
      switch (format) {
        case JSONL -> writeJson(cells);
        case CSV -> CSVFormat.RFC4180.printRecord(out, cells.toArray());
        default -> {
          for (int i = 0; i < cells.size(); i++) {
            out.write(TSV.escape(cells.get(i).toString()));
            out.write(i + 1 < cells.size() ? '\t' : '\n');
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Object cell(Object value) {
    if (value instanceof Float || value instanceof Double) {
      return BigDecimal.valueOf(((Number) value).doubleValue())
          .setScale(DECIMALS, RoundingMode.HALF_EVEN);
    }
    boolean formula =
        format != ExportFormat.JSONL
            && value instanceof String text
            && FORMULA.matcher(text).lookingAt();
    return formula ? "'" + value : value;
  }

  private void writeJson(List<Object> cells) throws IOException {
    json.writeStartObject();
    for (int i = 0; i < cells.size(); i++) {
      json.writeObjectField(columns.get(i), cells.get(i) == Blank.CELL ? null : cells.get(i));
    }
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  /** A value that is absent. */
  enum Blank {
    CELL;

    @Override
    public String toString() {
      return "";
    }
  }
}
