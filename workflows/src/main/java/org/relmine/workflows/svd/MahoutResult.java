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
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.mahout.math.Vector;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.BasisRow;
import org.relmine.avro.PatternVector;
import org.relmine.core.svd.ColumnBlock;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;
import org.relmine.mappers.io.AvroFolders;

/**
 * Streams out U times Sigma, as the rows of the basis times the eigenvectors of B times its
 * transpose, each scaled by its singular value. Memory: a few matrices of that small size.
 */
final class MahoutResult {
  private final double[] singularValues;
  private final float[][] axes;

  /** Takes the rows of a lower triangle, end to end. */
  MahoutResult(Vector gram, int rank) {
    int width = (int) Math.sqrt(2.0 * gram.size());
    double[][] square = new double[width][width];
    for (int row = 0, cell = 0; row < width; row++) {
      for (int column = 0; column <= row; column++) {
        square[row][column] = gram.getQuick(cell++);
        square[column][row] = square[row][column];
      }
    }
    EigenDecomposition eigen = new EigenDecomposition(MatrixUtils.createRealMatrix(square));
    singularValues =
        Arrays.stream(eigen.getRealEigenvalues())
            .limit(rank)
            .map(value -> Math.sqrt(Math.max(0, value)))
            .toArray();
    axes = new float[width][rank];
    for (int k = 0; k < rank; k++) {
      RealVector vector = eigen.getEigenvector(k);
      for (int row = 0; row < width; row++) {
        axes[row][k] = (float) (vector.getEntry(row) * singularValues[k]);
      }
    }
  }

  double[] singularValues() {
    return singularValues.clone();
  }

  /** Writes every row but the padding, in order of id, and returns the number of patterns. */
  int writeVectors(Configuration conf, Path basis, SvdEngine.Sink out) throws IOException {
    int patterns = 0;
    try (Closer closer = Closer.create()) {
      List<Iterator<PatternVector>> files = new ArrayList<>();
      for (FileStatus file : AvroFolders.files(conf, basis)) {
        Iterator<BasisRow> rows =
            closer.register(AvroFolders.open(conf, file.getPath(), BasisRow.class));
        files.add(vectors(Iterators.peekingIterator(rows)));
      }
      var vectors = Iterators.mergeSorted(files, comparingInt(PatternVector::getPattern));
      for (; vectors.hasNext(); patterns++) {
        out.append(vectors.next());
      }
    }
    return patterns;
  }

  private Iterator<PatternVector> vectors(PeekingIterator<BasisRow> rows) {
    return new AbstractIterator<>() {
      @Override
      protected @Nullable PatternVector computeNext() {
        long pattern = nextLabel();
        if (pattern == MahoutFiles.PADDING) {
          return endOfData();
        }
        List<float[]> orders = new ArrayList<>();
        while (nextLabel() == pattern) {
          orders.add(onAxes(ColumnBlock.basis(requireNonNull(rows.next()))));
        }
        return Vectors.record(Math.toIntExact(pattern), orders);
      }

      private long nextLabel() {
        return rows.hasNext() ? requireNonNull(rows.peek()).getPattern() : MahoutFiles.PADDING;
      }
    };
  }

  private float[] onAxes(double[] row) {
    float[] vector = new float[singularValues.length];
    for (int k = 0; k < axes.length; k++) {
      Kernels.FASTEST.addScaled((float) row[k], axes[k], 0, vector, 0, vector.length);
    }
    return vector;
  }
}
