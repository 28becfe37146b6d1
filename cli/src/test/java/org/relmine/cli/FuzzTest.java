package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.junit.After;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;
import org.relmine.avro.Document;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.Mention;
import org.relmine.avro.RejectedRecord;
import org.relmine.avro.SentenceMentions;
import org.relmine.cli.evaluate.LabelFile;
import org.relmine.core.InputException;
import org.relmine.core.curate.CurationFile;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.MentionFinder;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.PatternSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.LabelledParser;
import org.relmine.core.tag.TokenFeatures;
import org.relmine.core.tag.read.LabelledFile;
import org.relmine.core.text.DocumentParser;
import org.relmine.core.text.SentenceKey;
import org.relmine.core.text.StoredParses;
import org.relmine.core.vector.Features;
import org.relmine.core.vector.Fvecs;
import org.relmine.core.vector.Vectors;
import org.relmine.core.words.Word2VecFile;
import org.relmine.mappers.parse.InputRecords;
import org.relmine.workflows.local.LocalRunner;

/**
 * Every reader gives, for any bytes, an error that says where it is, or a result that the next
 * steps can use. -Dmutations=N sets the inputs for each of the samples, which are model-written.
 */
public class FuzzTest {
  private static final int MUTATIONS = Integer.getInteger("mutations", 100);
  private static final String ENGLISH =
      "Franz Kafka, the son of Hermann, wrote \"The Trial\" in Prague (Bohemia). He wasn't born in Brno, and its <b>mayor</b> is Ann Lee.";
  private static final String JAPANESE =
      "夏目漱石（なつめ）は1905年に『吾輩は猫である』を書き、東京で「雨だ。」と言った。漱石の弟子の芥川龍之介はｶﾞｰﾅに生まれた。";
  private static final String KNP =
      """
      # S-ID:w1-1
      * 2D
      + 2D <NE:PERSON:尊氏>
      尊氏 たかうじ 尊氏 名詞 6 人名 5 * 0 * 0 NIL
      は は は 助詞 9 副助詞 2 * 0 * 0 NIL
      * 2D
      + 2D <NE:LOCATION:京都>
      京都 きょうと 京都 名詞 6 地名 4 * 0 * 0 "カテゴリ:場所"
      に に に 助詞 9 格助詞 1 * 0 * 0 NIL
      * -1D
      + -1D
      住んだ すんだ 住む 動詞 2 * 0 子音動詞マ行 9 タ形 10 NIL
      。 。 。 特殊 1 句点 1 * 0 * 0 NIL
      EOS
      """
          .repeat(2);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  @Rule public final Timeout hang = Timeout.seconds(60 + 2L * MUTATIONS);

  private final List<String> failures = new ArrayList<>();

  private interface Reader {
    void read(byte[] bytes) throws Exception;
  }

  @After
  public void nothingFailed() {
    assertEquals(List.of(), failures.stream().distinct().limit(20).toList());
  }

  @Test
  public void rawCorpora() throws Exception {
    String json =
        "{\"id\": 1, \"date\": \"2020\", \"text\": [\"" + ENGLISH.replace("\"", "\\\"") + "\"]}\n";
    corpus("a.txt", "en", utf8("# Title\n\n" + ENGLISH + "\n[a](b) &amp; **Bo Kim** met Ann."));
    corpus("a.txt", "ja", utf8(JAPANESE));
    corpus("a.jsonl", "en", utf8(json.repeat(2)));
    corpus(
        "a.csv",
        "en",
        utf8("id,text\n1,\"" + ENGLISH.replace("\"", "\"\"") + "\n\"\n2,Ann met Bo.\n"));
    corpus(
        "a.wet",
        "en",
        utf8(
            ("WARC/1.0\r\nWARC-Type: conversion\r\nContent-Length: "
                    + ENGLISH.length()
                    + "\r\n\r\n"
                    + ENGLISH
                    + "\r\n\r\n")
                .repeat(2)));
    for (String codec : List.of("gz", "bzip2", "zstd")) {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out =
          new CompressorStreamFactory().createCompressorOutputStream(codec, packed)) {
        out.write(utf8(json));
      }
      corpus("a.jsonl." + codec, "en", packed.toByteArray());
    }
  }

  @Test
  public void binaryCorpora() throws IOException {
    Schema schema =
        SchemaBuilder.record("Page")
            .fields()
            .requiredLong("id")
            .requiredString("text")
            .name("tags")
            .type()
            .array()
            .items()
            .stringType()
            .noDefault()
            .endRecord();
    ByteArrayOutputStream avro = new ByteArrayOutputStream();
    try (var out =
        new DataFileWriter<GenericRecord>(new GenericDatumWriter<>(schema))
            .create(schema, avro, new byte[16])) {
      out.append(
          new GenericRecordBuilder(schema)
              .set("id", 7L)
              .set("text", ENGLISH)
              .set("tags", List.of("a"))
              .build());
    }
    corpus("a.avro", "en", avro.toByteArray());
    Path file = folder.getRoot().toPath().resolve("whole.seq");
    try (var out =
        SequenceFile.createWriter(
            new Configuration(),
            SequenceFile.Writer.file(new org.apache.hadoop.fs.Path(file.toUri())),
            SequenceFile.Writer.keyClass(Text.class),
            SequenceFile.Writer.valueClass(Text.class))) {
      out.append(new Text("a"), new Text(ENGLISH));
    }
    corpus("a.seq", "en", Files.readAllBytes(file));
  }

  @Test
  public void parsedCorpora() throws IOException {
    Path english = Files.writeString(folder.newFile().toPath(), ENGLISH);
    Path japanese = Files.writeString(folder.newFile().toPath(), JAPANESE);
    byte[] conllu = utf8(Relmine.call("parse", english).out().replace(english.toString(), "a"));
    corpus("a.conllu", "en", conllu);
    corpus("a.conllu", "other", conllu);
    corpus(
        "a.conllu",
        "ja",
        utf8(
            Relmine.call("parse", "--language", "ja", japanese)
                .out()
                .replace(japanese.toString(), "a")));
    corpus(
        "a.cabocha",
        "ja",
        Relmine.call("parse", "--language", "ja", "--format", "cabocha", japanese).bytes());
    corpus("a.knp", "ja", utf8(KNP));
  }

  @Test
  public void labelledText() {
    for (String sample :
        List.of(
            "<DOC>𠮷 <EFFECT><VALUE>Less</VALUE> <ENAMEX TYPE=\"PER\">noise</ENAMEX></EFFECT> &lt; here.\n\nAnn <A>left</A>.</DOC>",
            "-DOCSTART- O\n\nAda NNP B-PER\nLovelace NNP I-PER\nleft VBD O\n\n東 X S-LOC\n",
            "{\"text\": \"𠮷 Ada left London\", \"spans\": [{\"start\": 2, \"end\": 5, \"label\": \"PER\"}, [11, 17, \"LOC\"]]}\n",
            "[{\"sentences\": [[\"Ada\", \"Lee\"], [\"Rome\"]], \"ner\": [[[0, 1, \"PER\"]], [[2, 2, \"LOC\"]]]},\n{\"tokens\": [\"Ada\"], \"tags\": [\"B-PER\"]}]")) {
      fuzz("labelled", utf8(sample), bytes -> learn(LabelledFile.of("f", text(bytes)), "en"));
    }
    fuzz("KNP", utf8(KNP), bytes -> learn(LabelledFile.of("f", text(bytes)), "ja"));
    fuzz(
        "brat",
        utf8("T1\tPER 2 5;6 9\tAda Lee\nR1\tLeft Arg1:T1\nT2\tLOC 15 19\tRome\n"),
        bytes -> learn(LabelledFile.brat("f", text(bytes), "𠮷 Ada Lee\nleft Rome."), "en"));
  }

  @Test
  public void vectorsRulesAndLabels() throws IOException {
    ByteArrayOutputStream fvecs = new ByteArrayOutputStream();
    Fvecs.write(new float[] {1, 2, 3}, fvecs);
    Fvecs.write(new float[] {4, 5, 6}, fvecs);
    fuzz(
        "a.fvecs",
        fvecs.toByteArray(),
        bytes -> {
          Fvecs vectors = new Fvecs(new ByteArrayInputStream(bytes), "a.fvecs");
          for (float[] vector = vectors.next(); vector != null; vector = vectors.next()) {
            Vectors.record(0, List.of(vector));
          }
        });
    Map.of("v.txt", "2 2\nFranz_Kafka 1 -2.5\n京都 3e-1 4\n", "v.bin", "2 1\nab 1234\ncd 5678\n")
        .forEach(
            (name, sample) ->
                fuzz(
                    name,
                    utf8(sample),
                    bytes ->
                        new Word2VecFile(new ByteArrayInputStream(bytes), name)
                            .read(
                                word -> true,
                                (word, vector) -> Vectors.record(0, List.of(vector)))));
    fuzz(
        "line",
        utf8("# a\nmerge X wrote Y ~ Y is by X\nname X wrote Y = \"b\"\nhide XがYを書く\ndrop Ann\n"),
        bytes -> CurationFile.parse(text(bytes)));
    Path pairs = folder.newFile("pairs.csv").toPath();
    fuzz(
        "pairs.csv",
        utf8("pattern,other,label\n\"X wrote Y\",Y is by X,yes\nX met Y,X left Y,\"2,5\"\n"),
        bytes -> new LabelFile(Files.write(pairs, bytes)));
  }

  private void corpus(String name, String language, byte[] sample) {
    Configuration conf = LocalRunner.newConfiguration();
    conf.set(ParseSettings.LANGUAGE.property(), language);
    conf.set(PatternSettings.MIN_CONFIDENCE.property(), "0");
    DocumentParser parser = new DocumentParser(conf::get);
    MentionFinder finder =
        new MentionFinder(
            new EntityFinder(
                new PhraseJoiner(), NounRuns.of(conf::get), text -> text.hashCode() >>> 2),
            pair -> true,
            conf::get);
    Path file = folder.getRoot().toPath().resolve(name);
    fuzz(
        name,
        sample,
        bytes -> {
          try (var records =
              new InputRecords(
                  conf, new org.apache.hadoop.fs.Path(Files.write(file, bytes).toUri()))) {
            while (records.hasNext()) {
              Object record = records.next();
              if (record instanceof RejectedRecord bad) {
                assertTrue(bad.getLine() > 0 && bad.getFile().endsWith(name));
                continue;
              }
              List<Sentence> sentences =
                  StoredParses.unpack(
                      StoredParses.pack("", parser.parse((Document) record, dropped -> {})));
              for (SentenceMentions sentence : finder.find("", sentences)) {
                SentenceKey.of(sentence.getSentence());
                for (Mention mention : sentence.getMentions()) {
                  assertTrue(
                      Math.max(mention.getX().getEnd(), mention.getY().getEnd())
                          <= sentence.getSentence().length());
                  Features.forEach(mention, true, (kind, feature) -> {});
                }
              }
            }
          }
        });
  }

  private final Map<String, LabelledParser> parsers = new HashMap<>();
  private final Map<String, TokenFeatures> features = new HashMap<>();

  private void learn(LabelledFile file, String language) throws IOException {
    Setting.Source settings = Map.of(ParseSettings.LANGUAGE.property(), language)::get;
    file.faults().forEach(fault -> assertTrue(fault.getLine() > 0));
    for (LabelledFile.Entry entry : file.documents()) {
      for (LabelledDocument document :
          parsers
              .computeIfAbsent(language, any -> new LabelledParser(settings))
              .parse(entry.text())) {
        Example example =
            Example.of(
                Example.featured(
                    document,
                    features.computeIfAbsent(language, any -> new TokenFeatures(settings))),
                Set.of());
        example.labels().forEach(label -> assertTrue(label.getEnd() <= example.features().length));
      }
    }
  }

  /** An error must hold the place. */
  private void fuzz(String place, byte[] sample, Reader reader) {
    for (int seed = -1; seed < MUTATIONS; seed++) {
      try {
        reader.read(
            seed < 0 ? sample : Mutations.of(sample, new Random(HashCommon.mix(seed + 1L))));
      } catch (Exception | AssertionError | OutOfMemoryError | StackOverflowError e) {
        if (seed < 0 || !(e instanceof InputException && e.getMessage().contains(place))) {
          failures.add(
              place
                  + ": "
                  + e.getClass().getSimpleName()
                  + Stream.of(e.getStackTrace())
                      .filter(frame -> frame.getClassName().contains("relmine"))
                      .limit(2)
                      .toList());
        }
      }
    }
  }

  private static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }

  private static String text(byte[] bytes) {
    return new String(bytes, UTF_8);
  }
}
