package org.relmine.workflows.svd;

import static org.relmine.core.settings.SvdSettings.POWER_ITERATIONS;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.compress.zlib.ZlibCompressor;
import org.apache.hadoop.io.compress.zlib.ZlibFactory;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.mahout.common.RandomUtils;
import org.apache.mahout.math.hadoop.stochasticsvd.SSVDSolver;
import org.relmine.core.svd.MatrixShape;
import org.relmine.workflows.graph.Containers;
import org.relmine.workflows.graph.JobFailedException;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.StageContext;

/** Factors the matrix with Mahout's stochastic SVD, as a chain of MapReduce jobs. */
final class MahoutEngine implements SvdEngine {
  private static final CharMatcher UNSAFE = CharMatcher.anyOf("[]{}*?\\,$");

  @Override
  public double[] factor(StageContext context, MatrixShape shape, int rank, Sink out)
      throws IOException {
    Path folder = workFolder(context);
    FileSystem fs = folder.getFileSystem(context.conf());
    try {
      fs.mkdirs(folder, new FsPermission("700"));
      return factor(context, shape, rank, out, folder);
    } finally {
      fs.delete(folder, true);
    }
  }

  /** Mahout takes its paths for globs and lists, and expands variables in them. */
  private static Path workFolder(StageContext context) throws IOException {
    Path scratch = context.temporary("mahout");
    return UNSAFE.matchesNoneOf(scratch.toString())
        ? scratch
        : scratch
            .getFileSystem(context.conf())
            .makeQualified(new Path("/tmp", "relmine-" + UUID.randomUUID()));
  }

  private static double[] factor(
      StageContext context, MatrixShape shape, int rank, Sink out, Path folder) throws IOException {
    Configuration conf = guarded(context.conf());
    // It looks for some of its own files on the default file system.
    FileSystem.setDefaultUri(conf, folder.getFileSystem(conf).getUri());
    // Each row becomes a dense one, so that size decides how many tasks are worth starting.
    long denseBytes = (long) shape.rows() * rank * Double.BYTES;
    int tasks = Parallelism.reducers(conf, denseBytes);
    Containers.size(conf, denseBytes);
    MahoutLayout layout = MahoutLayout.of(shape, rank, tasks);
    Path matrix = new Path(folder, "matrix");
    Path output = new Path(folder, "ssvd");
    context.advance("mahout", 0);
    MahoutFiles.writeMatrix(context, layout, matrix);

    SSVDSolver solver =
        new SSVDSolver(
            conf,
            new Path[] {matrix},
            output,
            layout.qrBlockHeight(),
            rank,
            layout.width() - rank,
            tasks);
    int iterations = context.get(POWER_ITERATIONS);
    solver.setQ(iterations);
    solver.setOuterBlockHeight(layout.outerBlockHeight());
    solver.setAbtBlockHeight(layout.productBlockHeight());
    // Its job for U multiplies column by column, and would take longer than all the others.
    solver.setComputeU(false);
    solver.setComputeV(false);

    // Broadcasting takes every file of the distributed cache, Oozie's jars too, for matrix data.
    solver.setBroadcast(false);
    // The only way to make the solver repeatable. It affects nothing outside Mahout.
    RandomUtils.useTestSeed();
    try {
      solver.run();
    } catch (IOException e) {
      throw new JobFailedException("Mahout's SVD failed (" + e.getMessage() + ")");
    }

    double[] singularValues = MahoutResult.toArray(solver.getSingularValues().viewPart(0, rank));
    int patterns = new MahoutResult(conf, output, singularValues).writeVectors(iterations, out);
    if (patterns != shape.patterns()) {
      throw new IOException(
          "Mahout's SVD gave " + patterns + " vectors for " + shape.patterns() + " patterns");
    }
    return singularValues;
  }

  private static Configuration guarded(Configuration shared) {
    Configuration conf = new Configuration(shared);
    // A file is one split, because a cut could leave a piece with too few rows.
    conf.setLong(FileInputFormat.SPLIT_MINSIZE, Long.MAX_VALUE);
    // The solver's tasks work for long stretches without reporting progress.
    conf.setLong(MRJobConfig.TASK_TIMEOUT, 0);
    // Its temporary files are named by the millisecond, so tasks in one process can collide.
    conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, 1);
    conf.setInt(LocalJobRunner.LOCAL_MAX_REDUCES, 1);
    // It compresses all that it writes, which for dense doubles costs much and saves nothing.
    ZlibFactory.setCompressionLevel(conf, ZlibCompressor.CompressionLevel.NO_COMPRESSION);
    return conf;
  }
}
