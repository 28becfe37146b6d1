package org.relmine.cli;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.settings.Settings;
import org.relmine.core.sketch.SketchCount;
import org.relmine.workflows.count.CountStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

public class WorkDivisionTest {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static Path whole;
  private static Path divided;
  private static Result wholeResult;
  private static Result dividedResult;

  @BeforeClass
  public static void runBothWays() throws IOException {
    Path input = FOLDER.getRoot().toPath().resolve("one.txt.gz");
    GeneratedCorpus.write(input, GeneratedCorpus.text(GeneratedCorpus.lines(4500)));
    whole = input.resolveSibling("whole");
    divided = input.resolveSibling("divided");
    wholeResult = run(input, whole, "100000000", "1");
    dividedResult = run(input, divided, "20000", "3");
  }

  @Test
  public void everyExportIsTheSameThoughSketchesOverflow() {
    assertTrue(dividedResult.manifest(CountStage.NAME).count(SketchCount.OVERFLOWED_ROWS) > 10);
    assertFalse(Relmine.export(whole, "similar").isEmpty());
    for (String table : Iterables.concat(Relmine.TABLES, List.of("vectors"))) {
      assertArrayEquals(
          table,
          Relmine.call("export", whole, table).out().lines().toArray(),
          Relmine.call("export", divided, table).out().lines().toArray());
    }
  }

  @Test
  public void oneGzipFileIsParsedBySeveralTasks() throws IOException {
    assertEquals(1, files(wholeResult, ParseStage.SENTENCES));
    assertTrue(files(dividedResult, ParseStage.SENTENCES) > 1);
    assertEquals(3, files(dividedResult, RelationsStage.FACTS));
  }

  private static long files(Result result, Table<?> table) throws IOException {
    try (Stream<Path> files =
        Files.list(Path.of(Iterables.getOnlyElement(result.folders(table)).toUri().getPath()))) {
      return files.filter(file -> file.toString().endsWith(".avro")).count();
    }
  }

  private static Result run(Path input, Path output, String splitBytes, String reducers)
      throws IOException {
    return Relmine.result(
        input,
        output,
        Settings.Preset.DEFAULT,
        Map.of(
            "run.split-bytes",
            splitBytes,
            "run.reducers",
            reducers,
            "count.counters",
            "16",
            "patterns.one-vote",
            "true"));
  }
}
