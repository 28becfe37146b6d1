package org.relmine.workflows.oozie;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.fs.Path;
import org.junit.Test;
import org.relmine.core.InputException;
import org.relmine.core.settings.Settings.Preset;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;

public class JobPropertiesTest {
  private static final List<String> PIECES =
      List.of(
          "a",
          " ",
          "&",
          "<",
          ">",
          "${user.name}",
          "${",
          "%20",
          "%",
          "+",
          ",",
          "'",
          "\"",
          "\\",
          "é",
          "𐤀",
          "[*]");

  @Test
  public void anyNamesArriveUnchangedAndHoldNothingThatOozieReads() {
    Random random = new Random(1);
    for (int trial = 0; trial < 500; trial++) {
      RunRequest request =
          new RunRequest(
              Workflow.RELATIONS,
              List.of(name(random), name(random)),
              new Path("hdfs://nn/" + name(random)),
              Preset.PAPER,
              Map.of("phrases.thresholds", "1, 2, 3, 4", "seed", name(random)),
              trial % 2 == 0 ? null : LocalDate.of(2024, 2, 29),
              name(random));
      Map<String, String> properties = JobProperties.of(request, false);
      properties.values().forEach(value -> assertFalse(value, value.matches(".*[&<>$'\"\\\\].*")));
      assertEquals(request, read(properties));
    }
  }

  @Test
  public void aDailyInputKeepsItsPlaceholdersOnly() {
    String template = "hdfs://nn/R&D ${x}/${YEAR}/${MONTH}/${DAY}";
    RunRequest request =
        new RunRequest(
            Workflow.RELATIONS,
            List.of(template),
            new Path("/out"),
            Preset.DEFAULT,
            Map.of(),
            null,
            "done");
    Map<String, String> properties = JobProperties.of(request, true);
    assertEquals("hdfs://nn/R%26D%20%24%7Bx%7D/${YEAR}/${MONTH}/${DAY}", properties.get("input"));
    assertEquals(request, read(properties));
  }

  @Test
  public void handWrittenMistakesAreNamed() {
    assertThrows(InputException.class, () -> read(Map.of("input", "/100%", "output", "/out")));
    assertThrows(
        InputException.class,
        () -> read(Map.of("input", "/in", "output", "/out", "settings", "seed")));
    assertThrows(
        InputException.class,
        () -> read(Map.of("input", "/in", "output", "/out", "night", "2/3/24")));
  }

  private static RunRequest read(Map<String, String> properties) {
    return JobProperties.toRequest(name -> properties.getOrDefault(name, JobProperties.NONE));
  }

  private static String name(Random random) {
    return random.ints(6, 0, PIECES.size()).mapToObj(PIECES::get).collect(joining("", "x", "x"));
  }
}
