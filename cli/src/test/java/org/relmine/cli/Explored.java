package org.relmine.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.FileUtil;

/**
 * One result that the tests of exploring share: the sample, and names that mean something
 * elsewhere.
 */
final class Explored {
  static final ObjectMapper JSON = new ObjectMapper();
  static final String SCRIPT =
      "A</script><script>window.ran=1</script><img/src=x/onerror=window.ran=1>";
  static final List<String> AWKWARD_NAMES =
      List.of(SCRIPT, "A=1+1", "Say\"No\"\\,'x';", "Natsume夏目漱石😀");
  static final String AWKWARD_ID = "=1+1\tand \"quote\"\r\n<b>line</b>";
  static final String AWKWARD_TEXT = "😀 Yesterday, Mary Shelley visited Geneva.";

  private static final Supplier<Path> OUTPUT = Suppliers.memoize(Explored::make);

  private Explored() {}

  static Path output() {
    return OUTPUT.get();
  }

  /** Runs on the shared input again. */
  static Relmine run(Path output, Path inputs) {
    return Relmine.call(
        "run",
        "--input",
        Relmine.SAMPLE,
        inputs,
        "--output",
        output,
        "--set",
        "parse.web-filter=false",
        "--set",
        "parse.max-symbols=1");
  }

  private static Path make() {
    try {
      Path folder = Files.createTempDirectory("relmine it's $a;b");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtil.fullyDelete(folder.toFile())));
      Path inputs = Files.createDirectory(folder.resolve("in"));
      StringBuilder trees = new StringBuilder();
      for (String name : AWKWARD_NAMES) {
        trees
            .append(
                "1\tMallory\tMallory\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n2\twrote\twrite\tVERB\tVBD\t_\t0\troot\t_\t_\n")
            .append(
                "3\t%s\t%s\tPROPN\tNNP\t_\t2\tobj\t_\t_\n4\t.\t.\tPUNCT\t.\t_\t2\tpunct\t_\t_\n\n"
                    .formatted(name, name));
      }
      Files.writeString(inputs.resolve("names.conllu"), trees);
      Files.writeString(
          inputs.resolve("id.jsonl"),
          JSON.writeValueAsString(Map.of("id", AWKWARD_ID, "text", AWKWARD_TEXT)));
      run(folder.resolve("out"), inputs).out();
      return folder.resolve("out");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A copy that a test may change. */
  static Path copy(Path to) throws IOException {
    FileUtils.copyDirectory(output().toFile(), to.toFile());
    return to;
  }

  static JsonNode json(Object... args) throws IOException {
    return JSON.readTree(
        Relmine.call(Stream.concat(Stream.of(args), Stream.of("--json")).toArray()).out());
  }

  /** The exact rows of a table. */
  static List<JsonNode> rows(Path output, String table) throws IOException {
    return lines(Relmine.call("export", output, table, "--format", "jsonl"));
  }

  static List<JsonNode> lines(Relmine command) throws IOException {
    return JSON.readerFor(JsonNode.class).<JsonNode>readValues(command.out()).readAll();
  }

  /** A fact of any table or answer as "x|name|y". */
  static List<String> triples(Iterable<JsonNode> facts) {
    return Streams.stream(facts)
        .map(
            fact ->
                fact.get("x").asText()
                    + "|"
                    + fact.get("name").asText()
                    + "|"
                    + fact.get("y").asText())
        .toList();
  }
}
