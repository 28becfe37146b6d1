package org.relmine.mappers.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Document;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.InputException;
import org.relmine.core.input.Limits;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** Each record is shown as "ID|DATE|TEXT" or "LINE!REASON", without the folder. */
public class InputRecordsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Configuration conf = new Configuration();

  @Test
  public void jsonIsKnownByItsFirstLineAndARecordWithNoIdIsNamedByItsPlace() throws IOException {
    assertEquals(
        List.of("12|2020-05-01|One.", "wiki_00:4||Two.\n\nThree."),
        read(
            "wiki_00",
            "\n{\"id\": 12, \"date\": \"2020-05-01\", \"text\": \"One.\"}\n\n"
                + "{\"Text\": [\"Two.\", \"Three.\"]}"));
  }

  @Test
  public void fieldsAreNamedInAnyCaseAndAtAnyDepth() throws IOException {
    set(ParseSettings.TEXT_FIELD, "article.bodytext");
    set(ParseSettings.ID_FIELD, "url");
    set(ParseSettings.DATE_FIELD, "meta.year");
    assertEquals(
        List.of("u|1999|One."),
        read("A.JSONL", "{\"URL\":\"u\",\"meta.year\":1999,\"article\":{\"bodyText\":\"One.\"}}"));
  }

  @Test
  public void eachBadLineIsSetAsideWithItsNumberAndReason() throws IOException {
    String lines =
        String.join(
            "\n",
            "Plain.",
            "{\"text\": 5}",
            "{\"text\": \"a\"} {\"text\": \"b\"}",
            "{\"text\": \"Zoë\"}",
            "{\"a\":" + "[".repeat(100_000),
            "x".repeat(Limits.RECORD_SIZE + 1),
            "{\"text\": \"Good.\"}");
    assertEquals(
        List.of(
            "1!not one JSON object on one line",
            "2!no \"text\" field with a string (see parse.text-field)",
            "3!not one JSON object on one line",
            "4!not UTF-8 text (see parse.encoding)",
            "5!nested deeper than 100, or with a huge name or number",
            "6!longer than 16 MB",
            "a.jsonl:7||Good."),
        read("a.jsonl", lines.getBytes(ISO_8859_1)));
  }

  @Test
  public void theTextAroundABadLineIsNotJoined() throws IOException {
    assertEquals(
        "a.txt||Ann wrote\n\nEmma.\n",
        read("a.txt", "Ann wrote\nZoë\nEmma.".getBytes(ISO_8859_1)).get(1));
  }

  @Test
  public void longPlainTextIsCutBetweenParagraphsAndLosesNothing() throws IOException {
    String text = "Ann wrote\nEmma.\n\n".repeat(5000);
    List<String> pieces = read("a.txt", text);
    assertTrue(pieces.size() > 2);
    pieces.forEach(piece -> assertTrue(piece.endsWith("Emma.\n\n")));
    assertEquals(text, String.join("", pieces).replace("a.txt||", ""));
  }

  @Test
  public void aSpreadsheetsTableHasATitleSemicolonsAndQuotedBreaks() throws IOException {
    assertEquals(
        List.of("1|2001|One; \"two\",\n\nthree.", "a.CSV:9||Four."),
        read(
            "a.CSV",
            "\uFEFFsep=;\r\nSome text, 2020;;\r\n;;\r\n\"ID\"; Text ;Date\r\n"
                + "1;\"One; \"\"two\"\",\r\n\r\nthree.\";2001\r\n;;\r\n;Four."));
  }

  @Test
  public void aStrayQuoteOrSeparatorCostsOneRow() throws IOException {
    assertEquals(
        List.of(
            "2!a quoted cell that is not closed",
            "2||Two.",
            "3||Three, too.",
            "5!3 cells under a header of 2",
            "5||A 5\" disk."),
        read("a.csv", "id,text\n1,\"One\n2,Two.\n3,\"Three, too.\"\n4,Four, too\n5,A 5\" disk.\n"));
  }

  @Test
  public void tsvNeedsNoQuotingAndOneColumnNoSeparator() throws IOException {
    assertEquals(
        List.of("1||\"Emma\" is a novel.", "2||\"Go, he said.", "3||Two\nlines."),
        read(
            "a.tsv", "id\ttext\n1\t\"Emma\" is a novel.\n2\t\"Go, he said.\n3\t\"Two\nlines.\"\n"));
    assertEquals(List.of("a.csv:2||One, two; three."), read("a.csv", "text\nOne, two; three.\n"));
    assertEquals(
        List.of("1!no header with a \"text\" column (see parse.text-field)"),
        read("a.csv", "id,body\n1,One.\n"));
  }

  @Test
  public void wetGivesEachPageItsAddressAndDate() throws IOException {
    String page = "Menü\nWARC/1.0\nOne.";
    String file =
        warc("warcinfo", "Software: none\r\n") + warc("conversion", page) + warc("response", "<p>");
    assertEquals(
        List.of(
            "http://example.com/|2024-02-21T10:00:00Z|Menü\n\nWARC/1.0\n\nOne.\n\n",
            "20!a WARC response record, not the extracted text of WET"),
        read("part-0", file));
    String whole = warc("conversion", page);
    assertEquals(
        List.of("1!a WARC record that is cut short"),
        read("a.warc.wet", whole.substring(0, whole.length() - 9)));
  }

  @Test
  public void avroOfAnySchemaIsReadAndATruncatedFileIsRefused() throws IOException {
    Schema schema =
        new Schema.Parser()
            .parse(
                """
                {"type": "record", "name": "Page", "fields": [
                  {"name": "Id", "type": "long"}, {"name": "text", "type": ["null", "string"]},
                  {"name": "date", "type": {"type": "int", "logicalType": "date"}}]}""");
    Path file = path("part-0");
    try (var out = new DataFileWriter<GenericRecord>(new GenericDatumWriter<>(schema))) {
      out.setCodec(CodecFactory.zstandardCodec(3)).create(schema, file.toFile());
      GenericRecordBuilder page = new GenericRecordBuilder(schema).set("Id", 7L).set("date", 365);
      out.append(page.set("text", "One.").build());
      out.append(page.set("text", null).build());
    }
    assertEquals(
        List.of("7|1971-01-01|One.", "2!no \"text\" field with a string (see parse.text-field)"),
        read(file));
    assertCutIsRefused("cut.avro", Files.readAllBytes(file));
  }

  @Test
  public void aSequenceFileMapsIdsToTexts() throws IOException {
    for (CompressionType compression : CompressionType.values()) {
      Path file = path("part-" + compression);
      try (SequenceFile.Writer out =
          SequenceFile.createWriter(
              conf,
              SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(file.toUri())),
              SequenceFile.Writer.keyClass(Text.class),
              SequenceFile.Writer.valueClass(Text.class),
              SequenceFile.Writer.compression(compression))) {
        out.append(new Text("a"), new Text("Zoë\nwrote."));
        out.append(new Text("b"), new Text("Two, and some more words."));
      }
      assertEquals(List.of("a||Zoë\nwrote.", "b||Two, and some more words."), read(file));
      assertCutIsRefused("cut.seq", Files.readAllBytes(file));
    }
  }

  @Test
  public void zstdFramesAreReadToTheirEnd() throws IOException {
    byte[] frame = Zstd.compress("{\"id\": 1, \"text\": \"One.\"}\n".getBytes(UTF_8));
    assertEquals(
        List.of("1||One.", "1||One."),
        read("a.JSONL.ZST", com.google.common.primitives.Bytes.concat(frame, frame)));
    assertCutIsRefused("cut.jsonl.zst", frame);
  }

  @Test
  public void theEncodingIsTheOneThatIsSet() throws IOException {
    String text = "髙橋は①を表にした。";
    String table = "本文\r\n" + text + "\r\n";
    set(ParseSettings.TEXT_FIELD, "本文");
    set(ParseSettings.ENCODING, "shift_jis");
    assertEquals(List.of("a.csv:2||" + text), read("a.csv", table.getBytes("windows-31j")));
    assertEquals(List.of("1!UTF-8, not SHIFT_JIS (see parse.encoding)"), read("a.txt", "これは本ですね"));
    set(ParseSettings.ENCODING, "euc-jp");
    assertEquals(
        List.of("a.txt||あ亜\n"), read("a.txt", "\u00A4\u00A2\u00B0\u00A1".getBytes(ISO_8859_1)));
    set(ParseSettings.ENCODING, "utf-16");
    assertEquals(
        List.of("a.tsv:2||" + text, "a.tsv:3||𠮷上"),
        read("a.tsv", ("\uFEFF" + table + "𠮷上").getBytes(UTF_16LE)));
  }

  @Test
  public void parsedFilesAreKnownByTheirStarts() throws IOException {
    assertEquals(
        List.of("a.txt||in dem"),
        read(
            "a.txt",
            "# text = im\n1-2 im _ _ _ _ _ _ _ _\n1 in in ADP _ _ 2 case _ _\n2 dem der DET _ _ 0 ROOT _ _"
                .replace(' ', '\t')));
    assertEquals(
        List.of("a.parsed||が"),
        read("a.parsed", "EOS\n* 0 -1D 0/0 0.0\nか\u3099\t名詞,一般,*,*,*,*,*\nEOS"));
    assertEquals(
        List.of("w1||本"),
        read("a", "# S-ID:w1-1\n* -1D\n+ -1D\n本 ほん 本 名詞 6 普通名詞 1 * 0 * 0 NIL\nEOS\n"));
  }

  @Test
  public void aTreeThatTheGrammarCannotReadIsSetAside() throws IOException {
    String rows =
        """
        1 a a X _ _ 2 dep _ _
        2 b b X _ _ 1 dep _ _

        1 a a X _ _ 0 dobj _ _

        1 a a _ _ _ 0 root _ _

        1 a a X _ _ 0 root _ _
        2 b b X _ _ 0 root _ _
        """;
    assertEquals(
        List.of(
            "1!a CoNLL-U line that is part of a cycle of heads",
            "4!a CoNLL-U line that has the unknown label dobj",
            "6!a CoNLL-U line that starts a sentence with no UPOS",
            "a.conllu||a b"),
        read("a.conllu", rows.replace(' ', '\t')).stream()
            .map(shown -> shown.replaceFirst(" \\(.*", ""))
            .toList());
  }

  private static String warc(String type, String body) {
    return ("WARC/1.0\r\nWARC-Type: %s\r\nWARC-Target-URI: http://example.com/\r\n"
            + "WARC-Date: 2024-02-21T10:00:00Z\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n")
        .formatted(type, body.getBytes(UTF_8).length, body);
  }

  private void assertCutIsRefused(String name, byte[] whole) {
    byte[] cut = Arrays.copyOf(whole, whole.length - 6);
    assertTrue(
        assertThrows(InputException.class, () -> read(name, cut)).getMessage().contains(name));
  }

  private void set(Setting<?> setting, String value) {
    conf.set(setting.property(), value);
  }

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private List<String> read(String name, String text) throws IOException {
    return read(name, text.getBytes(UTF_8));
  }

  private List<String> read(String name, byte[] bytes) throws IOException {
    return read(Files.write(path(name), bytes));
  }

  private List<String> read(Path file) throws IOException {
    List<String> shown = new ArrayList<>();
    try (var records = new InputRecords(conf, new org.apache.hadoop.fs.Path(file.toUri()))) {
      records.forEachRemaining(
          record -> shown.add(show(record).replace(folder.getRoot() + "/", "")));
    }
    return shown;
  }

  private static String show(SpecificRecord record) {
    if (record instanceof RejectedRecord bad) {
      return bad.getLine() + "!" + bad.getReason();
    }
    Document document = (Document) record;
    return String.join(
        "|", document.getId(), Objects.toString(document.getDate(), ""), document.getText());
  }
}
