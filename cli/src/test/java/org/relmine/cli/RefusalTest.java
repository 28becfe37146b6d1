package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class RefusalTest {
  private static final String JAPANESE = "夏目漱石は東京で生まれ、のちに小説を書いた。\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path root;
  private Path output;

  @Before
  public void nameFolders() {
    root = folder.getRoot().toPath();
    output = root.resolve("out");
  }

  @Test
  public void aMissingPathOrAGlobWithNoMatch() {
    for (String name : List.of("missing.txt", "*.txt", "missing [1].txt")) {
      Relmine.run(root.resolve(name), output).assertRefused(name, "check the input path");
    }
    assertFalse(Files.exists(output));
  }

  @Test
  public void emptyInput() throws IOException {
    Relmine.run(root, output).assertRefused("the input is empty", "some text");
    Relmine.run(write("empty.txt", ""), output).assertRefused("the input is empty", "some text");
    Relmine.run(write("blank.txt", " \n\n"), output)
        .assertRefused("no usable sentence", "give prose");
  }

  @Test
  public void inputWithNoGoodRecordNamesTheFirstBadOne() throws IOException {
    Path file = write("a.jsonl", "{\"body\": \"John Smith visited London.\"}");
    Relmine.run(file, output).assertRefused("line 1 of " + file, "parse.text-field");
    Files.writeString(file, "John Smith visited London.", java.nio.charset.StandardCharsets.UTF_16);
    Relmine.run(file, output).assertRefused("not UTF-8", "parse.encoding");
  }

  @Test
  public void aCorpusInAnotherLanguageNamesTheSetting() throws IOException {
    Path japanese = write("ja.txt", JAPANESE.repeat(30));
    Relmine.run(japanese, output).assertRefused("ja.txt is in Japanese", "--language ja");
    Relmine.run(Relmine.SAMPLE, output, "parse.language=ja")
        .assertRefused("is in English", "--language en");
    Relmine.run(write("de.txt", "Kafka wurde in Prag geboren und ist nicht alt geworden."), output)
        .assertRefused("neither English nor Japanese", "CoNLL-U");
    Relmine.run(Relmine.SAMPLE, output, "parse.language=other")
        .assertRefused("raw text", "en or ja");
  }

  @Test
  public void everyWrongEncodingNamesTheSetting() throws IOException {
    List<String> encodings = List.of("utf-8", "shift_jis", "euc-jp", "utf-16");
    for (String actual : encodings) {
      Path file = Files.write(root.resolve("a.txt"), JAPANESE.repeat(30).getBytes(actual));
      for (String set : encodings) {
        if (!set.equals(actual)) {
          Relmine.run(file, output, "parse.language=ja", "parse.encoding=" + set)
              .assertRefused("a.txt", "parse.encoding");
        }
      }
    }
    String mostlyAscii = ("Ann left Paris.\n".repeat(9) + "Zoë left Paris.\n").repeat(30);
    Relmine.run(Files.write(root.resolve("a.txt"), mostlyAscii.getBytes("windows-1252")), output)
        .assertRefused("line 10 of", "parse.encoding");
  }

  @Test
  public void anUnknownSettingOrABadValue() throws IOException {
    Relmine.run(Relmine.SAMPLE, output, "pairs.mincount=2")
        .assertRefused("no setting 'pairs.mincount'", "pairs.min-count");
    Relmine.run(Relmine.SAMPLE, output, "svd.rank=0")
        .assertRefused("svd.rank cannot be '0'", "from 1");
    Relmine.call(
            "run",
            "--input",
            Relmine.SAMPLE,
            "--output",
            output,
            "--config",
            write("a.properties", "rank = 5"))
        .assertRefused("no setting 'rank'", "svd");
    Relmine.call("run", "--input", Relmine.SAMPLE).assertRefused("--output", "--help");
    assertFalse(Files.exists(output));
  }

  @Test
  public void aCorpusTooSmallForAPattern() throws IOException {
    Path file = write("small.txt", "John Smith visited London.");
    Relmine.run(file, output).assertRefused("too small", "more text");
    Relmine.run(file, output, "entities.min-count=5")
        .assertRefused("too small", "entities.min-count");
    Relmine.call("export", output, "facts").assertRefused("no finished result", "run");
  }

  @Test
  public void aTruncatedArchiveIsNamed() throws IOException {
    for (String name : List.of("cut.txt.gz", "cut.txt.bz2")) {
      Path file = write(name, GeneratedCorpus.text(GeneratedCorpus.lines(50)));
      Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 20));
      Relmine.run(file, output).assertRefused("cannot read " + file, "repair");
    }
  }

  @Test
  public void aForeignOutputIsLeftUntouched() throws IOException {
    Path thesis = write("out/parse/thesis.txt", "Years of work.");
    Relmine.run(Relmine.SAMPLE, output).assertRefused("did not create it", "new or empty");
    Relmine.run(Relmine.SAMPLE, thesis).assertRefused("did not create it", "new or empty");
    try (Stream<Path> left = Files.walk(output)) {
      assertEquals(List.of(output, thesis.getParent(), thesis), left.toList());
    }
    assertEquals("Years of work.", Files.readString(thesis));
  }

  private Path write(String name, String text) throws IOException {
    GeneratedCorpus.write(root.resolve(name), text);
    return root.resolve(name);
  }
}
