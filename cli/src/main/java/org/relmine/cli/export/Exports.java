package org.relmine.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.PatternVector;
import org.relmine.core.InputException;
import org.relmine.core.Suggestions;
import org.relmine.workflows.join.Methods;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** Writes a result's tables and vectors in the formats that other tools read. */
public final class Exports {
  private static final String VECTORS = "vectors";
  private static final String WORDS = "words";

  private Exports() {}

  /** Without a format, a table is TSV and dense vectors are word2vec text. */
  public static void write(
      Result result, String name, @Nullable ExportFormat format, OutputStream out)
      throws IOException {
    Optional<Table<PatternVector>> dense = Methods.denseVectors(result);
    boolean sparse = name.equalsIgnoreCase(VECTORS) && dense.isEmpty();
    boolean words = name.equalsIgnoreCase(WORDS);
    boolean vectors = words || (name.equalsIgnoreCase(VECTORS) && !sparse);
    if (format != null && format.holdsVectors() != vectors) {
      throw new InputException(
          (sparse ? "sparse " : "") + name + " cannot be written as " + lowerCase(format),
          vectors ? "use fvecs or word2vec" : "use tsv, csv or jsonl");
    }
    if (vectors) {
      VectorExport export = new VectorExport(format == null ? ExportFormat.WORD2VEC : format, out);
      if (words) {
        export.words(result);
      } else {
        export.patterns(result, dense.orElseThrow());
      }
    } else {
      Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      (sparse ? ExportTable.WEIGHTS : table(name))
          .write(result, format == null ? ExportFormat.TSV : format, text);
      text.flush();
    }
  }

  private static ExportTable table(String name) {
    return Arrays.stream(ExportTable.values())
        .filter(table -> table.name().equalsIgnoreCase(name))
        .findAny()
        .orElseThrow(
            () ->
                new InputException(
                    "there is no table '" + name + "'",
                    Suggestions.remedy(
                        Suggestions.nearest(name, names()),
                        "use one of " + String.join(", ", names()))));
  }

  public static List<String> names() {
    return Stream.concat(
            Arrays.stream(ExportTable.values()).map(Exports::lowerCase),
            Stream.of(WORDS, VECTORS, HiveTables.NAME))
        .toList();
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
