package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.relmine.core.settings.Settings;
import org.relmine.workflows.MainWorkflow;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.parse.InputFiles;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** The one way in for tests of whole runs. A value is what a command printed and returned. */
record Relmine(int status, byte[] bytes, String err) {
  static final List<String> TABLES =
      List.of(
          "facts",
          "relations",
          "mentions",
          "similar",
          "patterns",
          "pairs",
          "entities",
          "phrases",
          "rejected");
  static final Path SAMPLE = Path.of("..", "samples", "world.txt");

  static Relmine call(Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int status = Main.run(out, err, Stream.of(args).map(Object::toString).toArray(String[]::new));
    return new Relmine(status, out.toByteArray(), err.toString(UTF_8));
  }

  static Relmine run(Object input, Path output, String... settings) {
    List<Object> args = new ArrayList<>(List.of("run", "--input", input, "--output", output));
    Stream.of(settings).forEach(setting -> args.addAll(List.of("--set", setting)));
    return call(args.toArray());
  }

  /** A run whose stored tables are to be read. */
  static Result result(Path input, Path output, Settings.Preset preset, Map<String, String> given)
      throws IOException {
    LocalRunner runner =
        new LocalRunner(
            new Settings(MainWorkflow.settings(MainWorkflow.stages(List.of())), preset, given));
    return runner.run(
        MainWorkflow.stages(InputFiles.list(runner.conf(), List.of(input.toString()))),
        new org.apache.hadoop.fs.Path(output.toString()),
        new Progress() {});
  }

  static <T> List<T> read(Result result, Table<T> table) throws IOException {
    List<T> records = new ArrayList<>();
    result.forEach(table, records::add);
    return records;
  }

  /** The rows of a table's TSV export, each by column name. */
  static List<Map<String, String>> export(Path output, String table) {
    return byColumn(
        call("export", output, table).out().lines().map(Splitter.on('\t')::splitToList).toList());
  }

  /** Read by RFC 4180's grammar, and not by the library that wrote it. */
  static List<Map<String, String>> csv(String text) {
    List<List<String>> lines = new ArrayList<>(List.of(new ArrayList<>()));
    var cells =
        java.util.regex.Pattern.compile("\\G(?:\"((?:[^\"]++|\"\")*+)\"|([^\",\r\n]*))(,|\r\n)")
            .matcher(text);
    while (cells.find()) {
      Iterables.getLast(lines)
          .add(cells.group(1) == null ? cells.group(2) : cells.group(1).replace("\"\"", "\""));
      if (!cells.group(3).equals(",")) {
        lines.add(new ArrayList<>());
      }
    }
    return byColumn(lines.subList(0, lines.size() - 1));
  }

  static List<Map<String, String>> byColumn(List<List<String>> lines) {
    List<String> header = lines.get(0);
    lines.forEach(cells -> assertEquals(header.size(), cells.size()));
    return lines.stream()
        .skip(1)
        .map(
            cells ->
                header.stream()
                    .collect(toMap(name -> name, name -> cells.get(header.indexOf(name)))))
        .toList();
  }

  /** Standard output, of a command that must have succeeded. */
  String out() {
    assertEquals(err, 0, status);
    return new String(bytes, UTF_8);
  }

  /** Status 2 and, after any progress, one line with the cause and then the remedy. */
  void assertRefused(String cause, String remedy) {
    assertEquals(err, 2, status);
    assertEquals(0, bytes.length);
    String line =
        Iterables.getOnlyElement(
            err.lines().filter(any -> !any.matches("\\w+ +(done in .*|unchanged|.*%)")).toList());
    int at = line.indexOf(cause);
    assertTrue(
        line,
        line.startsWith("relmine: ")
            && at > 0
            && line.indexOf(remedy, line.indexOf("; ", at)) > at);
  }
}
