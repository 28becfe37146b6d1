package org.relmine.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Floats;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.relmine.avro.PatternVector;
import org.relmine.core.InputException;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.Fvecs;
import org.relmine.core.vector.Vectors;
import org.relmine.core.words.WordCount;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;
import org.relmine.workflows.words.WordsStage;

/** Writes dense vectors as word2vec text or as fvecs. */
final class VectorExport {
  private final ExportFormat format;
  private final OutputStream out;
  private int written;

  VectorExport(ExportFormat format, OutputStream out) {
    this.format = format;
    this.out = out;
  }

  /** One vector per row of the patterns table, in its order. A pattern with no row has zeros. */
  void patterns(Result result, Table<PatternVector> vectors) throws IOException {
    List<String> wordings = new ArrayList<>();
    result.forEach(
        PatternsStage.PATTERNS, pattern -> wordings.add(pattern.getPhrasing().getWording()));
    float[] zeros = new float[(int) result.manifest(vectors.stage()).count(SvdCount.DIMENSIONS)];
    start(wordings.size(), zeros.length);
    result.forEach(
        vectors,
        vector -> {
          wordings.subList(written, vector.getPattern()).forEach(wording -> append(wording, zeros));
          append(wordings.get(written), Vectors.decode(vector.getValues()));
        });
    wordings.subList(written, wordings.size()).forEach(wording -> append(wording, zeros));
  }

  void words(Result result) throws IOException {
    if (!result.has(WordsStage.NAME)) {
      throw new InputException(
          "this result has no word vectors", "run with --set join.vectors=words");
    }
    Manifest words = result.manifest(WordsStage.NAME);
    start(words.count(WordCount.WORDS), words.count(WordCount.WORD_DIMENSIONS));
    result.forEach(
        WordsStage.VECTORS, word -> append(word.getText(), Vectors.decode(word.getValues())));
  }

  private void start(long vectors, long dimensions) throws IOException {
    if (format == ExportFormat.WORD2VEC) {
      out.write((vectors + " " + dimensions + "\n").getBytes(UTF_8));
    }
  }

  private void append(String name, float[] vector) {
    written++;
    try {
      if (format == ExportFormat.FVECS) {
        Fvecs.write(vector, out);
      } else {
        String numbers = Floats.join(" ", vector);
        out.write(
            (CharMatcher.whitespace().replaceFrom(name, '_') + ' ' + numbers + '\n')
                .getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
