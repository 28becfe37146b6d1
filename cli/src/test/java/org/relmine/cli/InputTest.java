package org.relmine.cli;

import static java.util.stream.Collectors.toMap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The kinds of file and path that a run takes, all in one run. */
public class InputTest {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static Path root;
  private static Path output;
  private static String summary;

  @BeforeClass
  public static void run() throws IOException {
    root = FOLDER.newFolder("my data, [v1] {a} 100%").toPath();
    output = root.resolve("tree/out, 12:30 [x] ${y}");
    write("tree/plain.txt", "\uFEFF" + visit("London") + "\r\n");
    write(
        "tree/deep/er/lines.jsonl",
        json("json", "Paris") + "{\"id\": \"cut\n" + json("after", "Berlin"));
    write("tree/AA/wiki_00", json("wiki", "Chicago"));
    write("tree/AB/wiki_00.bz2", json("bzip2", "Boston"));
    write("tree/at 12:30/one, [a].txt.gz", visit("Dallas"));
    write("tree/empty.txt", "");
    write("tree/.hidden.txt", visit("Denver"));
    write("tree/_SUCCESS", visit("Denver"));
    write("named [1], *.txt", visit("Houston"));
    Path globbed = FOLDER.newFolder("globbed").toPath();
    GeneratedCorpus.write(globbed.resolve("a.txt"), visit("Moscow"));
    GeneratedCorpus.write(globbed.resolve("b, [2].txt"), visit("Tokyo"));
    GeneratedCorpus.write(globbed.resolve("c.md"), visit("Denver"));
    write("tree/more.txt", "Mary Jones lived in Seattle. Peter Wilson lived in Seattle.");
    summary =
        Relmine.call(
                "run",
                "--output",
                output,
                "--input",
                root.resolve("tree"),
                root.resolve("named [1], *.txt"),
                root.resolve("tree/plain.txt"),
                globbed + "/*.txt")
            .out();
  }

  @Test
  public void eachVisibleFileIsReadOnceUnderItsIdOrPath() {
    assertEquals(
        Map.of(
            "London",
            "plain.txt",
            "Paris",
            "json",
            "Berlin",
            "after",
            "Chicago",
            "wiki",
            "Boston",
            "bzip2",
            "Dallas",
            "one, [a].txt.gz",
            "Houston",
            "named [1], *.txt",
            "Moscow",
            "a.txt",
            "Tokyo",
            "b, [2].txt"),
        Relmine.export(output, "mentions").stream()
            .filter(row -> row.get("x").equals("John Smith"))
            .collect(
                toMap(row -> row.get("y"), row -> row.get("document").replaceFirst(".*/", ""))));
  }

  @Test
  public void aBadRecordIsSetAsideWithItsFileAndLineAndCounted() {
    String file = root.resolve("tree/deep/er/lines.jsonl").toString();
    assertEquals(
        List.of(
            Map.of(
                "file",
                file,
                "line",
                "2",
                "reason",
                "not one JSON object on one line",
                "excerpt",
                "{\"id\": \"cut")),
        Relmine.export(output, "rejected"));
    assertTrue(summary, summary.contains("1 bad record") && summary.contains("line 2 of " + file));
  }

  private static String visit(String city) {
    return "John Smith visited " + city + ".";
  }

  private static String json(String id, String city) {
    return "{\"id\": \"%s\", \"revid\": \"1\", \"url\": \"?curid=1\", \"title\": \"T\", \"text\": \"%s\"}\n"
        .formatted(id, visit(city));
  }

  private static void write(String name, String text) throws IOException {
    GeneratedCorpus.write(root.resolve(name), text);
  }
}
