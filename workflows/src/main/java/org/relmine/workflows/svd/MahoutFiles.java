package org.relmine.workflows.svd;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static org.relmine.core.settings.RunSettings.SEED;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import com.google.common.io.Closer;
import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.SequenceFile.Writer;
import org.apache.mahout.common.Pair;
import org.apache.mahout.common.iterator.sequencefile.SequenceFileIterator;
import org.apache.mahout.math.RandomAccessSparseVector;
import org.apache.mahout.math.SequentialAccessSparseVector;
import org.apache.mahout.math.Vector;
import org.apache.mahout.math.VectorWritable;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.PatternRow;
import org.relmine.avro.PatternVector;
import org.relmine.core.svd.SparseRow;
import org.relmine.core.vector.Vectors;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.pmi.PmiStage;

/**
 * Streams the matrix into Mahout's sequence files, and its result out of them. A row's label is its
 * pattern's id, and an inverse directly follows its pattern: Mahout keeps the order within a file.
 */
final class MahoutFiles {
  private static final long PADDING = -1;

  private final MahoutLayout layout;
  private final long seed;
  private final List<Writer> writers = new ArrayList<>();
  private long rowsWritten;

  private MahoutFiles(MahoutLayout layout, long seed) {
    this.layout = layout;
    this.seed = seed;
  }

  /** Deals the rows, and then the padding, evenly to the files of a folder. */
  static void writeMatrix(StageContext context, MahoutLayout layout, Path folder)
      throws IOException {
    MahoutFiles files = new MahoutFiles(layout, context.get(SEED));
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

  /**
   * Mahout's random start takes no seed. Flipping the signs of columns changes it just as a seed
   * would, and has no other effect on U or Sigma.
   */
  private Vector toVector(SparseRow row) {
    Vector vector = new RandomAccessSparseVector(layout.columns(), row.columns().length);
    for (int i = 0; i < row.columns().length; i++) {
      int column = row.columns()[i];
      boolean flipped = HashCommon.murmurHash3((seed << 32) + column) < 0;
      vector.setQuick(column, flipped ? -row.weights()[i] : row.weights()[i]);
    }
    return new SequentialAccessSparseVector(vector);
  }

  /** Copies every row but the padding, in order of id, and returns the number of patterns. */
  static int readVectors(Configuration conf, Path folder, SvdEngine.Sink out) throws IOException {
    int patterns = 0;
    try (Closer closer = Closer.create()) {
      List<Iterator<PatternVector>> files = new ArrayList<>();
      for (FileStatus file :
          folder.getFileSystem(conf).listStatus(folder, path -> path.getName().startsWith("u-"))) {
        var rows =
            new SequenceFileIterator<LongWritable, VectorWritable>(file.getPath(), false, conf);
        files.add(vectors(Iterators.peekingIterator(closer.register(rows))));
      }
      var vectors = Iterators.mergeSorted(files, comparingInt(PatternVector::getPattern));
      for (; vectors.hasNext(); patterns++) {
        out.append(vectors.next());
      }
    }
    return patterns;
  }

  private static Iterator<PatternVector> vectors(
      PeekingIterator<Pair<LongWritable, VectorWritable>> rows) {
    return new AbstractIterator<>() {
      @Override
      protected @Nullable PatternVector computeNext() {
        long pattern = nextLabel();
        if (pattern == PADDING) {
          return endOfData();
        }
        List<float[]> orders = new ArrayList<>();
        while (nextLabel() == pattern) {
          orders.add(Vectors.toFloats(toArray(requireNonNull(rows.next()).getSecond().get())));
        }
        return Vectors.record(Math.toIntExact(pattern), orders);
      }

      private long nextLabel() {
        return rows.hasNext() ? requireNonNull(rows.peek()).getFirst().get() : PADDING;
      }
    };
  }

  static double[] toArray(Vector vector) {
    return IntStream.range(0, vector.size()).mapToDouble(vector::getQuick).toArray();
  }
}
