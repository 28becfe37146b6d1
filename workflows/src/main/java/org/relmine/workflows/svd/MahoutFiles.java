package org.relmine.workflows.svd;

import static java.util.Comparator.comparingInt;

import com.google.common.io.Closer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.mahout.math.RandomAccessSparseVector;
import org.apache.mahout.math.SequentialAccessSparseVector;
import org.apache.mahout.math.Vector;
import org.apache.mahout.math.VectorWritable;
import org.relmine.avro.PatternRow;
import org.relmine.core.svd.SparseRow;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.pmi.PmiStage;

/**
 * Streams the matrix into Mahout's sequence files. A row's label is its pattern's id, and an
 * inverse directly follows its pattern: Mahout keeps the order within a file.
 */
final class MahoutFiles {
  static final long PADDING = -1;

  private final MahoutLayout layout;

  private final List<Writer> writers = new ArrayList<>();
  private long rowsWritten;

  private MahoutFiles(MahoutLayout layout) {
    this.layout = layout;
  }

  /** Deals the rows, and then the padding, evenly to the files of a folder. */
  static void writeMatrix(StageContext context, MahoutLayout layout, Path folder)
      throws IOException {
    MahoutFiles files = new MahoutFiles(layout);
    try (Closer closer = Closer.create()) {
      for (int file = 0; file < layout.files(); file++) {
        files.writers.add(
            closer.register(
                SequenceFile.createWriter(
                    context.conf(),
                    Writer.file(new Path(folder, "part-" + file)),
                    Writer.keyClass(LongWritable.class),
                    Writer.valueClass(VectorWritable.class),
                    Writer.compression(SequenceFile.CompressionType.NONE))));
      }
      context
          .inputs()
          .merge(
              PmiStage.ROWS,
              comparingInt(PatternRow::getPattern),
              row -> files.write(row.getPattern(), SparseRow.of(row)));
      for (int column = layout.columns() - layout.paddingRows();
          column < layout.columns();
          column++) {
        float[] weight = {(float) layout.paddingWeight()};
        files.write(PADDING, List.of(new SparseRow(new int[] {column}, weight)));
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private void write(long label, List<SparseRow> orders) {
    // Two rows a turn, so that patterns with and without an inverse fill the files alike.
    Writer writer = writers.get((int) (rowsWritten / 2 % writers.size()));
    try {
      for (SparseRow row : orders) {
        writer.append(new LongWritable(label), new VectorWritable(toVector(row)));
        rowsWritten++;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Vector toVector(SparseRow row) {
    Vector vector = new RandomAccessSparseVector(layout.columns(), row.columns().length);
    for (int i = 0; i < row.columns().length; i++) {
      vector.setQuick(row.columns()[i], row.weights()[i]);
    }
    return new SequentialAccessSparseVector(vector);
  }
}
