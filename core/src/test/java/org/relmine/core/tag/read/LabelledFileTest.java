package org.relmine.core.tag.read;

import static org.junit.Assert.assertEquals;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import org.relmine.avro.LabelSource;
import org.relmine.avro.RejectedRecord;

public class LabelledFileTest {
  private static final List<String> EXPECTED = List.of("PER Ada Lovelace", "LOC London");
  private static final String TEXT = "𠮷 Ada Lovelace\nleft London .";
  private static final Map<String, String> FORMATS =
      ImmutableMap.<String, String>builder()
          .put("inline", "𠮷 <PER>Ada Lovelace</PER>\nleft <LOC>London</loc> .\n")
          .put(
              "muc",
              "<DOC>\n<ENAMEX TYPE=\"PER\">Ada Lovelace</ENAMEX> left\n\n<ENAMEX TYPE='LOC'>London</ENAMEX>\n</DOC>")
          .put("bio", "Ada B-PER\nLovelace I-PER\nleft O\nLondon B-LOC\n. O\n")
          .put(
              "iob1",
              "-DOCSTART- -X- O O\n\nAda NNP I-NP I-PER\nLovelace NNP I-NP I-PER\nleft VBD I-VP O\nLondon NNP I-NP I-LOC\n")
          .put(
              "numbered",
              "# a comment\n1\tAda\tB-PER\tO\n2\tLovelace\tE-PER\tO\n3\tleft\tO\tO\n4\tLondon\tS-LOC\tO\n")
          .put(
              "spans",
              "{\"Text\": \"𠮷 Ada Lovelace left London\", \"spans\": [{\"start\": 2, \"end\": 14, \"label\": \"PER\"}, {\"start\": 20, \"end\": 26, \"label\": \"LOC\", \"text\": \"London\"}]}\n")
          .put(
              "triples",
              "[\n{\"text\": \"Ada Lovelace left London\",\n\"label\": [[0, 12, \"PER\"], [18, 24, \"LOC\"]]}\n]\n")
          .put(
              "scierc",
              "{\"sentences\": [[\"Ada\", \"Lovelace\"], [\"London\"]], \"ner\": [[[0, 1, \"PER\"]], [[2, 2, \"LOC\"]]]}\n")
          .put(
              "tags",
              "{\"tokens\": [\"Ada\", \"Lovelace\", \"London\"], \"ner_tags\": [\"B-PER\", \"I-PER\", \"B-LOC\"]}\n")
          .buildOrThrow();

  @Test
  public void everyFormatGivesTheSameSpansHoweverItIsSaved() throws IOException {
    for (Map.Entry<String, String> format : FORMATS.entrySet()) {
      String clean = format.getValue();
      for (String saved :
          List.of(clean, "\uFEFF" + clean.replace("\n", "\r\n"), "\n\n" + clean + "\n\n")) {
        LabelledFile file = LabelledFile.of("f", saved);
        assertEquals(format.getKey(), EXPECTED, spans(file));
        assertEquals(format.getKey(), List.of(), faults(file));
      }
    }
  }

  @Test
  public void bratOffsetsHoldWithEitherLineEnd() {
    String annotations =
        "T1\tPER 2 5;6 14\tAda Lovelace\nR1\tLeft Arg1:T1 Arg2:T2\nT2\tLOC 20 26\tLondon\n";
    assertEquals(EXPECTED, spans(LabelledFile.brat("f", annotations, TEXT)));
    String windows = "\uFEFF" + TEXT.replace("\n", "\r\n");
    assertEquals(EXPECTED, spans(LabelledFile.brat("f", annotations, windows)));
    assertEquals(
        EXPECTED, spans(LabelledFile.brat("f", annotations.replace("20 26", "21 27"), windows)));
  }

  @Test
  public void tagsNestAndAdjacentIob1SpansStayApart() throws IOException {
    assertEquals(
        List.of("ATTRIBUTE 障害", "VALUE 修復", "EFFECT 障害を修復"),
        spans(
            LabelledFile.of(
                "f", "<EFFECT><ATTRIBUTE>障害</ATTRIBUTE>を<VALUE>修復</VALUE></EFFECT>する。a < b")));
    assertEquals(
        List.of("PER Ada", "PER Bob", "LOC 東京都"),
        spans(LabelledFile.of("f", "Ada I-PER\nBob B-PER\n東 I-LOC\n京 I-LOC\n都 I-LOC\n")));
  }

  @Test
  public void faultsHaveTheirLinesAndTheRestIsKept() throws IOException {
    LabelledFile inline =
        LabelledFile.of("f", "<A>one</A>\n<B>two <A>three</A>\n\nfour</B> <A> </A>");
    assertEquals(List.of("A one", "A three"), spans(inline));
    assertEquals(
        List.of("2 <B> is not closed", "4 </B> closes no tag", "4 <A> holds no text"),
        faults(inline));

    LabelledFile brat =
        LabelledFile.brat(
            "f", "T1\tPER 0 3\tAda\nT2\tLOC 20 26\tLondon\nT3\tLOC 20 99\tLondon", TEXT);
    assertEquals(List.of("LOC London"), spans(brat));
    assertEquals(
        List.of(
            "1 the PER span from 0 to 3 misses its text",
            "3 the LOC span from 20 to 99 misses its text"),
        faults(brat));

    LabelledFile json =
        LabelledFile.of(
            "f", "{\"text\": \"ab\", \"spans\": [[0, 1, \"A\"], [1, 5, \"A\"]]}\n{\"text\n7");
    assertEquals(List.of("A a"), spans(json));
    assertEquals(
        List.of(
            "1 the A span from 1 to 5 misses its text",
            "2 it is not valid JSON",
            "3 it has no \"text\" with \"spans\""),
        faults(json));

    LabelledFile columns = LabelledFile.of("f", "a B-A\nb O\nbroken\nc O\nd B-A\n");
    assertEquals(List.of("A a", "A d"), spans(columns));
    assertEquals(3, columns.faults().get(0).getLine());
  }

  @Test
  public void knpKeepsItsAnalysisAndReportsAnEntityThatIsNotThere() throws IOException {
    String block =
        "# S-ID:d-1\n* -1D\n+ -1D <NE:LOCATION:%s>\n京都 きょうと 京都 名詞 6 地名 4 * 0 * 0 NIL\nEOS\n";
    LabelledFile file =
        LabelledFile.of("f", block.formatted("京都") + block.formatted("奈良") + "* -1D\nshort\nEOS\n");
    assertEquals(List.of("LOCATION 京都"), spans(file));
    assertEquals(2, file.documents().get(0).text().getParse().getSentences().size());
    assertEquals(List.of(8L, 12L), file.faults().stream().map(RejectedRecord::getLine).toList());
  }

  @Test
  public void eachSourceKnowsOnlyItsOwnMappedTags() throws IOException {
    LabelledCorpus corpus =
        new LabelledCorpus(TagMap.parse("part=technology, Value").orElseThrow());
    corpus.add(
        LabelledFile.of("a", "<Part>a</Part> <Other>b</Other>\n\n".repeat(10)), "a", "folder");
    corpus.add(LabelledFile.of("b", "<Value>c</Value>"), "b", "folder");
    corpus.add(LabelledFile.of("c", "<VALUE>c</VALUE> <part>d</part>"), "c", "folder");
    assertEquals(
        List.of(
            new LabelSource("a", List.of("TECHNOLOGY")),
            new LabelSource("folder", List.of("TECHNOLOGY", "Value"))),
        corpus.sources());
  }

  private static List<String> spans(LabelledFile file) {
    return file.documents().stream()
        .map(LabelledFile.Entry::text)
        .flatMap(
            text ->
                text.getLabels().stream()
                    .map(
                        l -> l.getTag() + " " + text.getText().substring(l.getStart(), l.getEnd())))
        .toList();
  }

  private static List<String> faults(LabelledFile file) {
    return file.faults().stream().map(fault -> fault.getLine() + " " + fault.getReason()).toList();
  }
}
