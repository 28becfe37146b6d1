package org.relmine.mappers.parse;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Document;
import org.relmine.avro.ParsedDocument;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.text.DocumentParser;
import org.relmine.core.text.StoredParses;

/** A corpus gives the same parses however it was saved. The text is model-written. */
public class SavedFilesTest {
  private static final List<String> ENGLISH =
      List.of(
          "Zoë Brontë wrote \"Café Noir\" in 1999, and Ann Lee of New York translated it. Émile"
              + " Zola was born in Paris and died there.",
          "Franz Kafka was born near the Old Town Square in Prague, and he went to school there."
              + " The Phoenicians of Tyre used the letter 𐤀.");
  private static final List<String> JAPANESE =
      List.of(
          "夏目漱石は1905年に『吾輩は猫である』を発表し、のちに東京でガラス戸の随筆を書いた。正岡子規は松山で生まれた。",
          "𠮷田茂はパリで「雨だ。帰ろう。」と言ったとされる。ベートーヴェンはボンで生まれ、ウィーンで多くの曲を書いた。");
  private static final List<UnaryOperator<String>> SAVINGS =
      List.of(
          text -> '\uFEFF' + text.replace("\n", "\r\n"),
          text -> text.replace('\n', '\r'),
          text -> "\n \n" + text + "\n\n",
          String::stripTrailing,
          text -> Normalizer.normalize(text, Normalizer.Form.NFD));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Configuration conf = new Configuration();

  @Test
  public void english() throws IOException {
    assertSameInEveryForm(ENGLISH, "(.{1,%d})(?: |$)", 32, 80);
  }

  @Test
  public void japanese() throws IOException {
    conf.set(ParseSettings.LANGUAGE.property(), "ja");
    assertSameInEveryForm(JAPANESE, "(.{1,%d})", 16, 40);
  }

  private void assertSameInEveryForm(List<String> paragraphs, String line, int narrow, int wide)
      throws IOException {
    String text = String.join("\n\n", paragraphs) + "\n";
    List<ParsedDocument> clean = parse("a.txt", text);
    assertEquals(4, clean.size());
    StringBuilder json = new StringBuilder();
    StringBuilder table = new StringBuilder("id,text\n");
    for (String paragraph : paragraphs) {
      json.append("{\"text\": \"" + paragraph.replace("\"", "\\\"") + "\"}\n");
      table.append("1,\"" + paragraph.replace("\"", "\"\"") + "\"\n");
    }
    for (UnaryOperator<String> saving : SAVINGS) {
      assertEquals(clean, parse("A.TXT", saving.apply(text)));
      assertEquals(clean, parse("A.JSONL", saving.apply(json.toString())));
      assertEquals(clean, parse("A.CSV", saving.apply(table.toString())));
    }
    for (int width = narrow; width <= wide; width++) {
      String wrapped = text.replaceAll("(?m)" + line.formatted(width), "$1\n");
      assertEquals(wrapped, clean, parse("a.txt", wrapped));
    }
  }

  /** Each sentence by itself. */
  private List<ParsedDocument> parse(String name, String content) throws IOException {
    Path file = Files.writeString(folder.getRoot().toPath().resolve(name), content);
    DocumentParser parser = new DocumentParser(conf::get);
    List<ParsedDocument> sentences = new ArrayList<>();
    try (var records = new InputRecords(conf, new org.apache.hadoop.fs.Path(file.toUri()))) {
      while (records.hasNext()) {
        for (Sentence sentence : parser.parse((Document) records.next(), dropped -> {})) {
          sentences.add(StoredParses.pack("", List.of(sentence)));
        }
      }
    }
    return sentences;
  }
}
