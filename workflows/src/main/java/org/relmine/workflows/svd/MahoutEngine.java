package org.relmine.workflows.svd;

import static org.relmine.core.settings.SvdSettings.POWER_ITERATIONS;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.relmine.core.svd.MatrixShape;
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
    context.advance("mahout", 0);
    MahoutJobs jobs = new MahoutJobs(context, MahoutLayout.of(shape, rank, context.conf()), folder);
    Path basis = jobs.basis(context.get(POWER_ITERATIONS));
    MahoutResult result = new MahoutResult(jobs.gram(basis), rank);
    int patterns = result.writeVectors(context.conf(), basis, out);
    if (patterns != shape.patterns()) {
      throw new IOException(
          "Mahout's SVD gave " + patterns + " vectors for " + shape.patterns() + " patterns");
    }
    return result.singularValues();
  }
}
