package org.relmine.mappers.svd;

import com.google.common.io.Closer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.mahout.common.iterator.sequencefile.PathType;
import org.apache.mahout.common.iterator.sequencefile.SequenceFileDirValueIterator;
import org.apache.mahout.common.iterator.sequencefile.SequenceFileValueIterator;
import org.apache.mahout.math.DenseVector;
import org.apache.mahout.math.Vector;
import org.apache.mahout.math.VectorWritable;
import org.apache.mahout.math.hadoop.stochasticsvd.DenseBlockWritable;
import org.apache.mahout.math.hadoop.stochasticsvd.Omega;
import org.apache.mahout.math.hadoop.stochasticsvd.QJob;
import org.apache.mahout.math.hadoop.stochasticsvd.qr.QRLastStep;
import org.relmine.avro.BasisRow;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.svd.ColumnBlock;

/**
 * Pairs each row of Mahout's matrix with its row of the basis. That is the last step of Mahout's QR
 * decomposition if a job has taken the first, and otherwise Mahout's random projection.
 */
public final class BasisMapper
    extends Mapper<LongWritable, VectorWritable, AvroKey<BasisRow>, NullWritable> {
  public static final String WIDTH = "relmine.svd.task.width";
  public static final String QR = "relmine.svd.task.qr";

  private final Closer inputs = Closer.create();
  private int width;
  private UnaryOperator<Vector> basisOf;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    width = Integer.parseInt(conf.get(WIDTH));
    if (conf.get(QR) == null) {
      Omega omega = new Omega(RunSettings.SEED.from(conf::get), width);
      basisOf =
          row -> {
            Vector projected = new DenseVector(width);
            omega.computeYRow(row, projected);
            return projected;
          };
      return;
    }
    // Both jobs number the splits of the matrix alike.
    Path ownBlocks =
        new Path(conf.get(QR), FileOutputFormat.getUniqueFile(context, QJob.OUTPUT_QHAT, ""));
    Path triangles = new Path(conf.get(QR), QJob.OUTPUT_RHAT + "-*");
    QRLastStep qr =
        new QRLastStep(
            inputs.register(
                new SequenceFileValueIterator<DenseBlockWritable>(ownBlocks, true, conf)),
            inputs.register(
                new SequenceFileDirValueIterator<VectorWritable>(
                    triangles, PathType.GLOB, null, Comparator.naturalOrder(), true, conf)),
            context.getTaskAttemptID().getTaskID().getId());
    basisOf = row -> qr.next();
  }

  @Override
  protected void map(LongWritable pattern, VectorWritable row, Context context)
      throws IOException, InterruptedException {
    double[] basis = new double[width];
    Arrays.setAll(basis, basisOf.apply(row.get())::getQuick);
    BasisRow record =
        new BasisRow(
            pattern.get(), ColumnBlock.encode(basis), new ArrayList<>(), new ArrayList<>());
    for (Vector.Element cell : row.get().nonZeroes()) {
      record.getColumns().add(cell.index());
      record.getWeights().add(cell.get());
    }
    context.write(new AvroKey<>(record), NullWritable.get());
  }

  @Override
  protected void cleanup(Context context) throws IOException {
    inputs.close();
  }
}
