package org.relmine.cli.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.relmine.avro.Pattern;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.Fvecs;
import org.relmine.core.vector.Vectors;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.svd.SvdStage;

/** One vector per row of the patterns table, in its order. A pattern with no row has zeros. */
final class VectorExport {
  private final List<Pattern> patterns;
  private final int dimensions;
  private final ExportFormat format;
  private final OutputStream out;
  private int written;

  private VectorExport(Result result, ExportFormat format, OutputStream out) throws IOException {
    this.format = format;
    this.out = out;
    patterns = result.readAll(PatternsStage.PATTERNS);
    dimensions = (int) result.manifest(SvdStage.VECTORS.stage()).count(SvdCount.DIMENSIONS);
  }

  static void write(Result result, ExportFormat format, OutputStream out) throws IOException {
    VectorExport export = new VectorExport(result, format, out);
    if (format == ExportFormat.WORD2VEC) {
      out.write((export.patterns.size() + " " + export.dimensions + "\n").getBytes(UTF_8));
    }
    result.forEach(
        SvdStage.VECTORS,
        vector -> {
          export.fillUpTo(vector.getPattern());
          export.append(Vectors.decode(vector.getValues()));
        });
    export.fillUpTo(export.patterns.size());
  }

  private void fillUpTo(int pattern) {
    while (written < pattern) {
      append(new float[dimensions]);
    }
  }

  private void append(float[] vector) {
    String wording = patterns.get(written++).getPhrasing().getWording();
    try {
      if (format == ExportFormat.FVECS) {
        Fvecs.write(vector, out);
      } else {
        String numbers = Floats.join(" ", vector);
        out.write((wording.replace(' ', '_') + ' ' + numbers + '\n').getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
