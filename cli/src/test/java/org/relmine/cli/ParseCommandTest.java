package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ParseCommandTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void textBecomesNumberedSentencesWithTrees() throws IOException {
    String out = parse("a.txt.gz", "Mary visited London. She liked it.").out();
    assertEquals(
        List.of(
            "# sent_id = 1",
            "# text = Mary visited London.",
            "# sent_id = 2",
            "# text = She liked it."),
        out.lines().filter(line -> line.startsWith("# ")).skip(1).toList());
    assertEquals(List.of("Mary", "visit", "London", "."), column(out, 2).subList(0, 4));
    assertEquals(List.of("2", "0", "2", "2"), column(out, 6).subList(0, 4));
    assertEquals(List.of("nsubj", "root", "obj", "punct"), column(out, 7).subList(0, 4));
  }

  @Test
  public void aConlluFileKeepsItsTokensAndComments() throws IOException {
    String rest = "\t_".repeat(8) + "\n";
    String out =
        parse(
                "a.conllu",
                "# sent_id = mine\n1\tMary" + rest + "2\tvisited" + rest + "3\tNew York." + rest)
            .out();
    assertTrue(out, out.startsWith("# sent_id = mine\n"));
    assertEquals(List.of("Mary", "visited", "New York."), column(out, 1));
    assertEquals("2", column(out, 6).get(0));
  }

  @Test
  public void japaneseBecomesALatticeThatReadsBackAsTheSameTree() throws IOException {
    Path text = folder.getRoot().toPath().resolve("ja.txt");
    Files.write(text, "漱石が小説を書いた。".getBytes("shift_jis"));
    String encoding = "parse.encoding=Shift_JIS";
    String lattice =
        Relmine.call("parse", "--language", "ja", "--format", "cabocha", "--set", encoding, text)
            .out();
    assertEquals(
        List.of("* 0 2D", "* 1 2D", "* 2 -1D"),
        lattice.lines().filter(l -> l.startsWith("*")).map(l -> l.replaceAll("D.*", "D")).toList());
    Path file = Files.writeString(text.resolveSibling("ja.cabocha"), lattice);
    assertEquals(
        column(Relmine.call("parse", "--language", "ja", "--set", encoding, text).out(), 6),
        column(Relmine.call("parse", "--language", "ja", file).out(), 6));
  }

  @Test
  public void aBadRecordIsReportedAndTheRestStillParsed() throws IOException {
    Relmine parse = parse("a.jsonl", "{\"id\": \"a\\nb\", \"text\": \"Mary left.\"}\n{}\n");
    assertEquals(2, parse.status());
    assertTrue(parse.err(), parse.err().contains("line 2 of "));
    assertTrue(
        new String(parse.bytes(), UTF_8)
            .startsWith("# newdoc id = a b\n# sent_id = 1\n# text = Mary left.\n"));
  }

  @Test
  public void aBadConlluLineIsNamedWithItsFile() throws IOException {
    parse("a.conllu", "# text = Mary\n1 Mary\n").assertRefused("a.conllu: CoNLL-U line 2", "tabs");
  }

  @Test
  public void aDamagedConlluArchiveIsBadInput() throws IOException {
    Path file = Files.writeString(folder.getRoot().toPath().resolve("a.conllu.gz"), "No archive.");
    Relmine.call("parse", file).assertRefused("cannot read " + file, "repair");
  }

  private Relmine parse(String name, String text) throws IOException {
    Path file = folder.getRoot().toPath().resolve(name);
    GeneratedCorpus.write(file, text);
    return Relmine.call("parse", "--language", "en", file);
  }

  private static List<String> column(String conllu, int index) {
    return conllu
        .lines()
        .filter(line -> line.matches("\\d.*"))
        .map(line -> Splitter.on('\t').splitToList(line).get(index))
        .toList();
  }
}
