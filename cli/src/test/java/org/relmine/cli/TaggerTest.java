package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The tagger's commands, on the sample and on generated text. */
public class TaggerTest {
  static final Path LABELLED = Path.of("../samples/tagger/labelled.txt");
  static final Path ABSTRACTS = Path.of("../samples/tagger/abstracts.jsonl");

  @ClassRule public static final TemporaryFolder SHARED = new TemporaryFolder();
  private static Path model;
  private static Path tagged;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @BeforeClass
  public static void trainAndApply() throws IOException {
    model = SHARED.newFolder("Model").toPath();
    tagged = SHARED.newFolder().toPath();
    Relmine.call("tagger", "train", "--input", LABELLED, "--model", model).out();
    Relmine.call("tagger", "apply", "--model", model, "--input", ABSTRACTS, "--output", tagged)
        .out();
  }

  @Test
  public void findsAndPairsSpansInNewText() {
    assertEquals(
        List.of(
            "TECHNOLOGY heat pipe",
            "TECHNOLOGY heat pipe",
            "EFFECT reduces the peak temperature",
            "VALUE reduces",
            "ATTRIBUTE peak temperature"),
        Relmine.export(tagged, "spans").stream()
            .filter(row -> row.get("document").equals("abstract-8"))
            .map(row -> row.get("tag") + " " + row.get("text"))
            .toList());
  }

  @Test
  public void theMapMergesWordingsAndCountsYears() {
    List<String> lines =
        Relmine.call("trend-map", tagged, "--format", "csv").out().lines().toList();
    assertEquals("technology,effect,year,documents", lines.get(0));
    assertEquals(
        List.of("2020,1", "2021,1", "2023,1"),
        lines.stream()
            .filter(line -> line.matches("silicon anode,.*energy density,.*"))
            .map(line -> line.substring(line.length() - 6))
            .toList());
  }

  @Test
  public void aCellOpensItsSentencesInABrowserAndTextStaysText() throws Exception {
    String record =
        "{\"id\": \"<i>%d</i>\", \"date\": \"%1$d\", \"text\": \"The heat pipe reduces cost for <b>us</b> in %1$d.\"}\n";
    Path output = path("out");
    Path input =
        Files.writeString(path("in.jsonl"), record.formatted(2020) + record.formatted(2022));
    Relmine.call("tagger", "apply", "--model", model, "--input", input, "--output", output).out();
    Path page =
        Files.writeString(path("map.html"), Relmine.call("tagger", "trend-map", output).out());
    try (Chromium browser = new Chromium(path("profile"))) {
      browser.open(page, 1280, 800);
      assertEquals(List.of("2"), browser.texts("td > button > span"));
      browser.evaluate("year.value = '2022', year.dispatchEvent(new Event('change'))");
      assertEquals(List.of("1"), browser.texts("td > button > span"));
      browser.click("td > button");
      assertEquals(
          "<i>2022</i> 2022 The heat pipe reduces cost for <b>us</b> in 2022.",
          browser
              .evaluate("document.querySelector('dialog[open] ol').innerText")
              .asText()
              .replaceAll("\\s+", " ")
              .strip());
      assertEquals(0, browser.evaluate("document.querySelectorAll('b, i').length").asInt());
      assertEquals(List.of(), browser.faults());
    }
  }

  @Test
  public void aRunTakesTypedEntitiesFromATagger() {
    Path output = path("out");
    Relmine.run(ABSTRACTS, output, "parse.tagger=" + model).out();
    assertTrue(
        Relmine.export(output, "mentions").stream()
            .map(row -> row.get("x") + "|" + row.get("pattern") + "|" + row.get("y"))
            .anyMatch("ceramic separator|TECHNOLOGY X improves ATTRIBUTE Y|safety"::equals));
    Relmine.call("similar", output, "X improves Y").out();
    assertTrue(
        Relmine.call("extract", output, "--input", ABSTRACTS)
            .out()
            .contains("ceramic separator\tsafety"));
  }

  /** Both kinds have the same last sentence, and only their first tells how it is labelled. */
  @Test
  public void clustersSeparateKindsThatDisagreeHoweverTheWorkIsSplit() throws IOException {
    Random random = new Random(1);
    List<String> things = List.of("valve", "pump", "wheel", "spring", "lever", "gear");
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 90; i++) {
      String thing = things.get(random.nextInt(things.size()));
      text.append(
          (i % 2 == 0
                  ? "The claimed apparatus comprises said housing. It has a <T>small %s</T> inside.\n\n"
                  : "Our experiments evaluate several new theories. It has a small <T>%s</T> inside.\n\n")
              .formatted(thing));
    }
    Path input = Files.writeString(path("kinds.txt"), text);
    assertTrue(train(input, "chosen").contains("cluster.count=2"));
    assertEquals(1, f1("--model", path("chosen"), "--input", input), 0);
    train(input, "mixed", "--set", "cluster.count=1");
    assertTrue(f1("--model", path("mixed"), "--input", input) < 0.7);

    // Near no cluster, the shared rules answer; the paper's form has none.
    assertTrue(f1("--model", path("chosen"), "--input", input, "--set", "apply.threshold=1") > 0.3);
    train(input, "paper", "--preset", "paper");
    assertEquals(1, f1("--model", path("paper"), "--input", input, "--preset", "paper"), 0);
    assertEquals(
        0, f1("--model", path("paper"), "--input", input, "--set", "apply.threshold=1"), 0);
  }

  @Test
  public void theResultDoesNotDependOnHowTheWorkIsSplit() {
    train(LABELLED, "split", "--set", "run.split-bytes=2000", "--set", "run.reducers=3");
    Relmine.call(
            "tagger",
            "apply",
            "--model",
            path("split"),
            "--input",
            ABSTRACTS,
            "--output",
            path("out"),
            "--set",
            "run.reducers=3")
        .out();
    assertEquals(
        Relmine.call("trend-map", tagged).out(), Relmine.call("trend-map", path("out")).out());
  }

  @Test
  public void aTagThatASourceNeverUsesIsNotLearntAsAbsent() throws IOException {
    Path labelled =
        Files.writeString(
            path("a.txt"), "<PER>Ada</PER> lives in <LOC>Paris</LOC>.\n\n".repeat(10));
    Files.writeString(path("b.txt"), "<PER>Ada</PER> lives in Paris.\n\n".repeat(60));
    train(folder.getRoot().toPath(), "model", "--set", "cluster.count=1");
    assertEquals(1, f1("--model", path("model"), "--input", labelled, path("b.txt")), 0);
  }

  @Test
  public void readsBratFromAZipAndReportsFaultsByFileAndLine() throws IOException {
    Path archive = path("set.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (Map.Entry<String, String> file :
          Map.of(
                  "set/1.txt", "田中は京都に住む。",
                  "set/1.ann", "T1\tPER 0 2\t田中\nT2\tLOC 3 5\t京都\nT3\tLOC 2 4\t京都\n",
                  "set/2.txt", "<PER>鈴木は<LOC>奈良</LOC>に住む。",
                  "set/README.txt", "<Not data>")
              .entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    assertTrue(
        train(archive, "model").contains("3 spans in 2 documents from 1 sources (ja); 2 faults"));
    assertEquals(
        List.of(archive + "/set/1.ann:3", archive + "/set/2.txt:1"),
        Relmine.export(path("model"), "rejected").stream()
            .map(row -> row.get("file") + ":" + row.get("line"))
            .toList());
  }

  @Test
  public void crossValidationScoresEachDocumentOnceOnUnseenText() {
    String scores =
        Relmine.call(
                "tagger",
                "evaluate",
                "--input",
                LABELLED,
                "--folds",
                2,
                "--preset",
                "paper",
                "--set",
                "cluster.unit=context",
                "--set",
                "cluster.method=plsi")
            .out();
    assertTrue(scores, scores.matches("(?s).*\n +44 [^\n]* EFFECT\n.*f1 0\\.[4-9]\\d+\n"));
  }

  @Test
  public void refusesWhatCannotWork() {
    Relmine.call("tagger", "train", "--input", Relmine.SAMPLE, "--model", path("a"))
        .assertRefused("no labelled span", "inline tags");
    Relmine.call(
            "tagger", "train", "--input", LABELLED, "--model", path("b"), "--set", "parse.tags=PER")
        .assertRefused("selects none", "TECHNOLOGY");
    Relmine.call(
            "tagger",
            "train",
            "--input",
            LABELLED,
            "--model",
            path("c"),
            "--set",
            "features.max-tokens=9")
        .assertRefused("features.max-tokens", "give less");
    Relmine.call("tagger", "apply", "--model", model, "--input", ABSTRACTS, "--output", model)
        .assertRefused("holds a tagger", "another folder");
    Relmine.call("tagger", "apply", "--model", tagged, "--input", ABSTRACTS, "--output", path("d"))
        .assertRefused("holds no tagger", "tagger train");
    Relmine.call("trend-map", model)
        .assertRefused("no output of the stage trends", "give the folder");
  }

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private String train(Path input, String name, Object... options) {
    Stream<Object> command = Stream.of("tagger", "train", "--input", input, "--model", path(name));
    return Relmine.call(Stream.concat(command, Stream.of(options)).toArray()).out();
  }

  private static double f1(Object... options) {
    String scores =
        Relmine.call(Stream.concat(Stream.of("tagger", "evaluate"), Stream.of(options)).toArray())
            .out();
    return Double.parseDouble(scores.substring(scores.lastIndexOf(" f1 ") + " f1 ".length()));
  }
}
