package org.relmine.workflows.svd;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import com.google.common.io.Closer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.mahout.common.Pair;
import org.apache.mahout.common.iterator.sequencefile.SequenceFileIterator;
import org.apache.mahout.math.Vector;
import org.apache.mahout.math.VectorWritable;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.PatternVector;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

/**
 * Streams U times Sigma out of the solver's folder, as the rows of its basis Q times the small
 * matrix UHat times Sigma. Memory: that small matrix.
 */
final class MahoutResult {
  private final Configuration conf;
  private final Path folder;
  private final List<float[]> axes = new ArrayList<>();

  MahoutResult(Configuration conf, Path folder, double[] singularValues) throws IOException {
    this.conf = conf;
    this.folder = folder;
    try (var rows =
        new SequenceFileIterator<IntWritable, VectorWritable>(
            new Path(folder, "UHat/uhat.seq"), false, conf)) {
      rows.forEachRemaining(
          row -> {
            double[] scaled = singularValues.clone();
            Arrays.setAll(scaled, k -> scaled[k] * row.getSecond().get().getQuick(k));
            axes.add(Vectors.toFloats(scaled));
          });
    }
  }

  /** Writes every row but the padding, in order of id, and returns the number of patterns. */
  int writeVectors(int powerIterations, SvdEngine.Sink out) throws IOException {
    Path lastJob =
        new Path(folder, powerIterations == 0 ? "Bt-job" : "Bt-job-%d".formatted(powerIterations));
    int patterns = 0;
    try (Closer closer = Closer.create()) {
      List<Iterator<PatternVector>> files = new ArrayList<>();
      for (FileStatus file :
          folder.getFileSystem(conf).listStatus(lastJob, path -> path.getName().startsWith("Q-"))) {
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

  private Iterator<PatternVector> vectors(
      PeekingIterator<Pair<LongWritable, VectorWritable>> rows) {
    return new AbstractIterator<>() {
      @Override
      protected @Nullable PatternVector computeNext() {
        long pattern = nextLabel();
        if (pattern == MahoutFiles.PADDING) {
          return endOfData();
        }
        List<float[]> orders = new ArrayList<>();
        while (nextLabel() == pattern) {
          orders.add(onAxes(requireNonNull(rows.next()).getSecond().get()));
        }
        return Vectors.record(Math.toIntExact(pattern), orders);
      }

      private long nextLabel() {
        return rows.hasNext() ? requireNonNull(rows.peek()).getFirst().get() : MahoutFiles.PADDING;
      }
    };
  }

  private float[] onAxes(Vector row) {
    float[] vector = new float[axes.get(0).length];
    for (int k = 0; k < axes.size(); k++) {
      Kernels.FASTEST.addScaled((float) row.getQuick(k), axes.get(k), 0, vector, 0, vector.length);
    }
    return vector;
  }

  static double[] toArray(Vector vector) {
    return IntStream.range(0, vector.size()).mapToDouble(vector::getQuick).toArray();
  }
}
