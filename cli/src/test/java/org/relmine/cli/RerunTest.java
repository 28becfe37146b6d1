package org.relmine.cli;

import static java.util.stream.Collectors.toMap;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class RerunTest {
  private static final List<String> STAGES =
      List.of(
          "parse",
          "phrases",
          "entities",
          "pairs",
          "patterns",
          "count",
          "pmi",
          "svd",
          "join",
          "relations");
  private static final List<GeneratedCorpus.Line> LINES = GeneratedCorpus.lines(120);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path input;
  private Path output;

  @Before
  public void runOnce() throws IOException {
    input = folder.getRoot().toPath().resolve("in");
    output = input.resolveSibling("out");
    GeneratedCorpus.write(input.resolve("a/1.txt"), GeneratedCorpus.text(LINES.subList(0, 60)));
    GeneratedCorpus.write(input.resolve("b/2.txt"), GeneratedCorpus.text(LINES.subList(60, 120)));
    assertEquals(STAGES, redone());
  }

  @Test
  public void onlyWhatASettingOrDamageTouchesIsRedone() throws IOException {
    var facts = Relmine.export(output, "facts");
    assertEquals(List.of(), redone());
    assertEquals(List.of(), redone("run.reducers=2", "run.split-bytes=1000"));

    Files.write(tableFiles("pmi", "rows").keySet().iterator().next(), new byte[3]);
    assertEquals(List.of("pmi"), redone());

    var parses = tableFiles("parse", "sentences");
    Files.delete(parses.keySet().iterator().next());
    assertEquals(List.of("parse"), redone());
    assertEquals(1, untouched(parses));

    Relmine.run(input, output, "patterns.min-count=1000")
        .assertRefused("too small", "patterns.min-count");
    assertEquals(facts, Relmine.export(output, "facts"));

    assertEquals(List.of("relations"), redone("relations.threshold=0.9"));
    assertEquals(List.of("pmi", "svd", "join", "relations"), redone("pmi.measure=frequency"));
  }

  @Test
  public void onlyTheFoldersOfChangedAndAddedFilesAreParsedAgain() throws IOException {
    var parses = tableFiles("parse", "sentences");
    GeneratedCorpus.write(input.resolve("b/2.txt"), "John Smith visited Tokyo.");
    GeneratedCorpus.write(input.resolve("c/3.txt"), "John Smith visited Madrid.");
    assertEquals(STAGES, redone());
    assertEquals(2, untouched(parses));
    assertEquals(4, tableFiles("parse", "sentences").size());
    assertEquals(
        List.of("Madrid", "Tokyo"),
        Relmine.export(output, "mentions").stream()
            .filter(row -> !row.get("document").endsWith("1.txt"))
            .map(row -> row.get("y"))
            .sorted()
            .toList());
  }

  private List<String> redone(String... settings) {
    Relmine run = Relmine.run(input, output, settings);
    assertEquals(run.err(), 0, run.status());
    return run.err()
        .lines()
        .filter(line -> line.contains("done in"))
        .map(line -> line.substring(0, line.indexOf(' ')))
        .toList();
  }

  private long untouched(Map<Path, Long> before) throws IOException {
    return tableFiles("parse", "sentences").entrySet().stream()
        .filter(before.entrySet()::contains)
        .count();
  }

  /** When each file of a stage's table was written. */
  private Map<Path, Long> tableFiles(String stage, String table) throws IOException {
    try (Stream<Path> files = Files.walk(output.resolve(stage))) {
      return files
          .filter(file -> file.getParent().endsWith(table) && file.toString().endsWith(".avro"))
          .collect(toMap(file -> file, file -> file.toFile().lastModified()));
    }
  }
}
