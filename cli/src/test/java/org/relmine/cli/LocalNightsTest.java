package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.Test;

/** Nights on the local runner. */
public class LocalNightsTest extends ThreeNights {
  private int published;

  @Test
  public void lateEmptyAndExpiredNights() throws IOException {
    write("days/" + date(0) + "/_SUCCESS", "");
    assertTrue(night(0).out().contains("nothing to publish"));
    deliver(1, paragraphs(0, 6));
    night(1).out();
    String wrote = id("X wrote Y", 1);
    Path tuning = output().resolve("_state/tuning.properties");
    assertTrue(Files.readString(tuning).contains("relmine.patterns.min-count=1"));
    Files.writeString(
        tuning, Files.readString(tuning).replace("patterns.min-count=1", "patterns.min-count=3"));

    write("days/" + date(2) + "/text.txt", paragraphs(23, 26));
    night(2).assertRefused("_SUCCESS is missing", "wait for that file");
    write("days/" + date(3) + "/_SUCCESS", "");
    assertTrue(night(3).out().contains("patterns.min-count=3"));
    assertFalse(export("facts", 3).contains("Hannibal"));

    write("days/" + date(2) + "/_SUCCESS", "");
    assertTrue(
        night(2, "--retune", "--set", "nightly.keep=2").out().contains("patterns.min-count=1"));
    assertTrue(export("facts", 2).contains("Hannibal"));
    assertFalse(read("export", "facts").out().contains("Hannibal"));
    assertEquals(wrote, id("X wrote Y", 2));
    read("export", "facts", "--night", date(1)).assertRefused("no result for", date(2));
    try (Stream<Path> versions = Files.list(output().resolve("relations"))) {
      assertEquals(2, versions.count());
    }

    String page = Files.readString(Path.of(read("report", "--night", date(2)).out().strip()));
    assertTrue(page.contains("night of " + date(2)));
    assertTrue(page.matches("(?s).*<h3>\\d+ appeared</h3>.*>X defeated Y</a>.*"));

    // The night before has expired, and the retention is not repeated.
    String changes = export("changes", 2);
    night(2).out();
    assertEquals(changes, export("changes", 2));
    deliver(4, paragraphs(19, 23));
    Files.writeString(output().resolve("curation.txt"), "name X is the capital of Y = capital");
    assertTrue(night(4).out().contains("1 curation rules"));
    read("export", "facts", "--night", date(2)).assertRefused("no result for", date(3));

    Files.delete(local.getRoot().toPath().resolve("days/" + date(2) + "/text.txt"));
    deliver(4, "");
    night(4).assertRefused("earlier result stands", "restore the text");
    Relmine.run(Relmine.SAMPLE, output()).assertRefused("holds nightly results", "another output");
  }

  @Override
  void write(String name, String text) throws IOException {
    Path file = local.getRoot().toPath().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  @Override
  void reach(int night) {
    while (published < night) {
      rerun(++published);
    }
  }

  @Override
  void rerun(int night) {
    night(night).out();
  }

  @Override
  Relmine read(String command, Object... args) {
    return Relmine.call(Stream.concat(Stream.of(command, output()), Stream.of(args)).toArray());
  }

  private Relmine night(int day, Object... more) {
    Stream<Object> args =
        Stream.of(
            "run",
            "--input",
            local.getRoot() + "/" + DAYS,
            "--output",
            output(),
            "--night",
            date(day),
            "--set",
            WINDOW);
    return Relmine.call(Stream.concat(args, Stream.of(more)).toArray());
  }

  private Path output() {
    return local.getRoot().toPath().resolve("out");
  }
}
