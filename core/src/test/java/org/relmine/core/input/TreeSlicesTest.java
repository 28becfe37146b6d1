package org.relmine.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.avro.specific.SpecificRecord;
import org.junit.Test;
import org.relmine.avro.Document;
import org.relmine.avro.ParsedSentence;
import org.relmine.avro.RejectedRecord;
import org.relmine.core.parse.Language;

/** Any slicing of a parsed file gives the documents that one reader gives. */
public class TreeSlicesTest {
  /** Small enough that documents outgrow it, and large enough to need a second look back. */
  private static final int DOCUMENT_BYTES = 20_000;

  @Test
  public void slicesGiveEachSentenceOnceInTheSameDocuments() throws IOException {
    Random random = new Random(4);
    for (Format format : List.of(Format.CONLLU, Format.CABOCHA, Format.KNP)) {
      for (int namedOneIn : new int[] {1, 7, 400, Integer.MAX_VALUE}) {
        List<String> good = new ArrayList<>();
        String text = generate(format, namedOneIn, random, good);
        byte[] file = text.replace("\n", random.nextBoolean() ? "\r\n" : "\n").getBytes(UTF_8);
        List<SpecificRecord> whole = read(file, format, file.length);
        assertEquals(
            good,
            only(Document.class, whole).stream()
                .flatMap(document -> document.getParse().getSentences().stream())
                .map(ParsedSentence::getText)
                .toList());
        List<String> lines = text.lines().toList();
        for (RejectedRecord bad : only(RejectedRecord.class, whole)) {
          assertEquals("broken", lines.get((int) bad.getLine() - 1));
        }
        for (int size : new int[] {300 + random.nextInt(300), 5_000, 30_001}) {
          assertSlicedAlike(file, format, size);
        }
      }
    }
  }

  @Test
  public void aCutMayFallOnAnyByte() throws IOException {
    for (Format format : List.of(Format.CONLLU, Format.CABOCHA, Format.KNP)) {
      String text = "\uFEFF" + generate(format, 3, new Random(1), new ArrayList<>());
      byte[] file = text.substring(0, 700).replace("\n", "\r\n").getBytes(UTF_8);
      assertSlicedAlike(file, format, 1);
    }
  }

  @Test
  public void aFileWithOneNameAtTheTopIsStillShared() throws IOException {
    String text =
        "# newdoc id = all\n"
            + generate(Format.CONLLU, Integer.MAX_VALUE, new Random(2), new ArrayList<>());
    byte[] file = text.getBytes(UTF_8);
    List<Document> documents = only(Document.class, read(file, Format.CONLLU, file.length));
    assertEquals("all", documents.get(0).getId());
    assertEquals("file", documents.get(1).getId());
    Slice lastHalf = new Slice(file.length / 2, file.length);
    Lines lines = new Lines("file", new ArrayLines(file), Encoding.DEFAULT, lastHalf);
    assertTrue(new TreeReader(lines, Format.CONLLU, Language.OTHER, DOCUMENT_BYTES).next() != null);
  }

  private static void assertSlicedAlike(byte[] file, Format format, int size) throws IOException {
    List<SpecificRecord> whole = read(file, format, file.length);
    List<SpecificRecord> sliced = read(file, format, size);
    assertEquals(only(Document.class, whole), only(Document.class, sliced));
    assertEquals(only(RejectedRecord.class, whole), only(RejectedRecord.class, sliced));
  }

  private static String generate(Format format, int namedOneIn, Random random, List<String> good) {
    StringBuilder text = new StringBuilder();
    String document = "";
    for (int i = 0; i < 900; i++) {
      boolean named = random.nextInt(namedOneIn) == 0;
      document = named ? "d" + i + "-" : document;
      String word = "語" + i;
      String fault = random.nextInt(60) == 0 ? "broken\n" : "";
      text.append(
          switch (format) {
            case CONLLU ->
                (named ? "# newdoc id = " + document + "\n" : "")
                    + ("1\t" + word + "\t_\tNOUN\t_\t_\t0\troot\t_\t_\n" + fault + "\n");
            case KNP ->
                ("# S-ID:" + document + i + "\n* -1D\n+ -1D\n")
                    + (word + " ご 語 名詞 6 普通名詞 1 * 0 * 0 NIL\n" + fault + "EOS\n");
            default -> "* 0 -1D 0/0 0.0\n" + word + "\t名詞,一般,*,*,*,*,*\n" + fault + "EOS\n";
          });
      text.append(random.nextInt(9) == 0 ? "\n" : "");
      if (fault.isEmpty()) {
        good.add(word);
      }
    }
    return text.toString();
  }

  private static List<SpecificRecord> read(byte[] file, Format format, int sliceBytes)
      throws IOException {
    List<SpecificRecord> records = new ArrayList<>();
    long linesBefore = 0;
    for (int start = 0; start < file.length; start += sliceBytes) {
      Slice slice = new Slice(start, start + sliceBytes);
      Lines lines = new Lines("file", new ArrayLines(file), Encoding.DEFAULT, slice);
      TreeReader reader = new TreeReader(lines, format, Language.OTHER, DOCUMENT_BYTES);
      for (SpecificRecord record = reader.next(); record != null; record = reader.next()) {
        if (record instanceof RejectedRecord bad) {
          bad.setLine(linesBefore + bad.getLine());
        }
        records.add(record);
      }
      linesBefore += lines.countInSlice();
    }
    return records;
  }

  private static <T> List<T> only(Class<T> type, List<SpecificRecord> records) {
    return records.stream().filter(type::isInstance).map(type::cast).toList();
  }

  private static final class ArrayLines implements ByteLines {
    private final byte[] file;
    private int start;
    private int end;
    private int next;

    ArrayLines(byte[] file) {
      this.file = file;
    }

    @Override
    public int advance() {
      start = next;
      end = start;
      while (end < file.length && file[end] != '\n' && file[end] != '\r') {
        end++;
      }
      next = Math.min(file.length, end + (end < file.length && file[end] == '\r' ? 2 : 1));
      return next - start;
    }

    @Override
    public ByteBuffer line() {
      return ByteBuffer.wrap(file, start, end - start);
    }

    @Override
    public void seek(long offset) {
      next = (int) offset;
    }
  }
}
