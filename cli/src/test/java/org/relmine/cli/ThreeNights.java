package org.relmine.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Three nights with a window of three days, wherever a subclass runs them. */
public abstract class ThreeNights {
  static final String WINDOW = "nightly.window=3";
  static final String DAYS = "days/${YEAR}-${MONTH}-${DAY}";

  @Rule public final TemporaryFolder local = new TemporaryFolder();

  /** Writes a file below the folder that holds {@link #DAYS}. */
  abstract void write(String name, String text) throws IOException;

  /** Returns when the nights up to this one are published. */
  abstract void reach(int night) throws Exception;

  abstract void rerun(int night) throws Exception;

  abstract Relmine read(String command, Object... args);

  static String date(int day) {
    return "2024-03-0" + (day + 1);
  }

  @Test
  public void equalOneBatchOverTheSameDays() throws Exception {
    String expiring = paragraphs(0, 3) + "Ann Lee tutored Bo Kim. Cy Diaz tutored Di Fox.\n";
    String corrected = paragraphs(2, 10);
    String second = paragraphs(8, 18);
    String third = paragraphs(17, 27);
    deliver(0, expiring);
    deliver(1, corrected + "Leo Tolstoy wrote \"Hamlet\".\n");
    deliver(2, second);
    reach(2);
    assertTrue(export("facts", 2).contains("Hamlet"));

    deliver(1, corrected);
    deliver(3, third);
    reach(3);
    Path days = local.newFolder().toPath();
    Files.writeString(days.resolve("1.txt"), corrected);
    Files.writeString(days.resolve("2.txt"), second);
    Files.writeString(days.resolve("3.txt"), third);
    Path batch = local.newFolder().toPath();
    assertFalse(Relmine.run(days, batch).out().contains("; 0 repeated sentences"));
    Installed.assertAgree(
        table -> Relmine.call("export", batch, table).out(), table -> read("export", table).out());
    assertTrue(read("status").out().matches("(?s).*parsed \\d+ new sentences and reused [1-9].*"));

    Map<String, String> changes =
        Installed.rows(export("changes", 3)).stream()
            .collect(toMap(row -> row.get("name"), row -> row.get("change")));
    assertEquals("went", changes.get("X tutored Y"));
    assertEquals("appeared", changes.get("X defeated Y"));
    assertEquals("grew", changes.get("X is the capital of Y"));
    for (String wording : List.of("X wrote Y", "X was born in Y")) {
      assertEquals(id(wording, 1), id(wording, 2));
      assertEquals(id(wording, 1), id(wording, 3));
    }

    List<String> before = List.of(export("facts", 1), export("facts", 3), export("changes", 3));
    String flows = id("X flows through Y", 2);
    rerun(2);
    assertEquals(
        before, List.of(export("facts", 1), read("export", "facts").out(), export("changes", 3)));
    assertFalse(export("facts", 2).contains("Hamlet"));
    assertEquals(flows, id("X flows through Y", 2));
  }

  void deliver(int day, String text) throws IOException {
    write("days/" + date(day) + "/text.txt", text);
    write("days/" + date(day) + "/_SUCCESS", "");
  }

  String export(String table, int night) {
    return read("export", table, "--night", date(night)).out();
  }

  String id(String wording, int night) {
    return Installed.rows(export("relations", night)).stream()
        .filter(row -> row.get("pattern").equals(wording))
        .findAny()
        .orElseThrow()
        .get("relation");
  }

  static String paragraphs(int from, int to) throws IOException {
    String[] all = Files.readString(Relmine.SAMPLE).split("\n\n");
    return IntStream.range(from, to).mapToObj(i -> all[i].strip() + "\n\n").collect(joining());
  }
}
