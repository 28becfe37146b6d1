package org.relmine.cli.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.relmine.avro.TaggedDocument;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Sentence;
import org.relmine.core.text.StoredParses;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.tagger.ApplyStage;

/** The spans that a tagger found, in input order. */
final class SpanRows {
  private SpanRows() {}

  static void write(Result result, TableWriter out) throws IOException {
    result.forEach(ApplyStage.TAGGED, document -> write(document, out));
  }

  private static void write(TaggedDocument document, TableWriter out) {
    List<Sentence> sentences;
    try {
      sentences = StoredParses.unpack(document.getParse());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (TaggedSpan span : document.getSpans()) {
      Sentence sentence = sentences.get(span.getSentence());
      String text = sentence.text();
      int start = sentence.starts()[span.getStart()];
      int end = sentence.ends()[span.getEnd() - 1];
      out.row(
          document.getParse().getId(),
          span.getTag(),
          text.substring(start, end),
          text.codePointCount(0, start),
          text.codePointCount(0, end),
          text);
    }
  }
}
