package org.relmine.cli;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Input at and past the stated limits, and the gates before publishing. */
public class LimitsTest {
  private static final int MEGABYTE = 1 << 20;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** The time-out is many times what this takes, and catches only what grows with a square. */
  @Test(timeout = 600_000)
  public void aBookOnOneLineIsReadAndWhatIsPastALimitIsCountedInASmallHeap() throws IOException {
    String sample = Files.readString(Relmine.SAMPLE).replaceAll("\\s+", " ");
    String names =
        IntStream.range(0, 240)
            .mapToObj(i -> "" + (char) ('A' + i % 26) + (char) ('a' + i / 26))
            .collect(joining(", ", "Ann met ", "."));
    Path input = folder.newFolder().toPath();
    Files.writeString(input.resolve("book.txt"), sample.repeat(15 * MEGABYTE / sample.length()));
    Files.writeString(
        input.resolve("line.txt"),
        "Ann wrote. ".repeat(4 * MEGABYTE) + "\nBo Kim wrote \"Tides\".\n");
    Files.writeString(input.resolve("sentence.txt"), "Ann met Bo and ".repeat(500_000) + "left.");
    Files.writeString(input.resolve("word.txt"), "Ann met " + "ab".repeat(300) + " today.");
    Files.writeString(input.resolve("names.txt"), names);
    Files.writeString(input.resolve("deep.jsonl"), "{\"a\":".repeat(1_000_000));
    try (OutputStream bomb =
        new GZIPOutputStream(Files.newOutputStream(input.resolve("bomb.txt.gz")))) {
      for (int i = 0; i < 300; i++) {
        bomb.write(new byte[MEGABYTE]);
      }
    }
    Path output = input.resolveSibling("out");
    String summary =
        Installed.inJvm(
                List.of("-Xmx512m", "-XX:TieredStopAtLevel=4"),
                "run",
                "--input",
                input,
                "--output",
                output,
                "--set",
                "parse.min-usable=0")
            .out();
    assertTrue(
        summary,
        summary.matches("(?s).*\\b2 too long.*left out 1 sentences with over 200 entities.*"));
    assertEquals(
        List.of(
            "an archive that unpacks to over 500 times its size, from here on",
            "longer than 16 MB",
            "nested deeper than 100, or with a huge name or number"),
        Relmine.export(output, "rejected").stream()
            .map(row -> row.get("reason"))
            .sorted()
            .toList());
    assertTrue(Relmine.call("facts", output, "X wrote Y").out().contains("(Bo Kim, Tides)"));
  }

  @Test
  public void manyBadRecordsPastTheSampleKeepThePreviousResult() throws IOException {
    Path output = folder.newFolder().toPath();
    Relmine.run(Relmine.SAMPLE, output).out();
    var facts = Relmine.export(output, "facts");
    Path input =
        Files.writeString(
            folder.newFile("a.jsonl").toPath(),
            "{\"text\": \"Ann Lee met Bo Kim.\"}\n".repeat(80) + "{broken\n".repeat(20));
    Relmine.run(input, output)
        .assertRefused(
            "20 of 100 records are bad, more than parse.max-bad allows: line 81", "JSON Lines");
    assertEquals(facts, Relmine.export(output, "facts"));
  }

  @Test
  public void aNightThatCollapsedIsNotPublished() throws IOException {
    Path root = folder.getRoot().toPath();
    for (int day = 0; day < 2; day++) {
      Path days = Files.createDirectories(root.resolve("days/" + ThreeNights.date(day)));
      Files.writeString(days.resolve("a.txt"), ThreeNights.paragraphs(0, day == 0 ? 27 : 2));
      Files.createFile(days.resolve("_SUCCESS"));
    }
    night(0).out();
    var facts = Relmine.export(root.resolve("out"), "facts");
    night(1).assertRefused("the one before had " + facts.size(), "--accept");
    assertEquals(facts, Relmine.export(root.resolve("out"), "facts"));
    night(1, "--accept").out();
    assertTrue(Relmine.export(root.resolve("out"), "facts").size() < facts.size());
  }

  private Relmine night(int day, String... more) {
    return Relmine.call(
        Stream.concat(
                Stream.of(
                    "run",
                    "--input",
                    folder.getRoot() + "/" + ThreeNights.DAYS,
                    "--output",
                    folder.getRoot() + "/out",
                    "--night",
                    ThreeNights.date(day),
                    "--set",
                    "nightly.window=1"),
                Stream.of(more))
            .toArray());
  }
}
