package org.relmine.workflows.svd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.relmine.core.settings.RunSettings.SEED;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.compress.zlib.ZlibCompressor;
import org.apache.hadoop.io.compress.zlib.ZlibFactory;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.mahout.math.Vector;
import org.apache.mahout.math.VectorWritable;
import org.apache.mahout.math.hadoop.stochasticsvd.ABtDenseOutJob;
import org.apache.mahout.math.hadoop.stochasticsvd.QJob;
import org.apache.mahout.math.hadoop.stochasticsvd.SSVDHelper;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.BasisRow;
import org.relmine.mappers.svd.BasisMapper;
import org.relmine.mappers.svd.ColumnBlockMapper;
import org.relmine.workflows.graph.Containers;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.JobFailedException;
import org.relmine.workflows.graph.StageContext;

/**
 * The jobs of Mahout's stochastic SVD over one matrix, with the product B from a job of our own.
 */
final class MahoutJobs {
  private static final int NO_MIN_SPLIT = -1;

  private final StageContext context;
  private final Configuration conf;
  private final MahoutLayout layout;
  private final Path folder;
  private final Path matrix;

  /** Writes the matrix into the folder. */
  MahoutJobs(StageContext context, MahoutLayout layout, Path folder) throws IOException {
    this.context = context;
    this.layout = layout;
    this.folder = folder;
    matrix = new Path(folder, "matrix");
    conf = guarded(new Configuration(context.conf()));
    // Mahout looks for some of its own files on the default file system.
    FileSystem.setDefaultUri(conf, folder.getFileSystem(conf).getUri());
    // Its temporary files are named by the millisecond, so tasks in one process can collide.
    conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, 1);
    conf.setInt(LocalJobRunner.LOCAL_MAX_REDUCES, 1);
    // It compresses all that it writes, which for dense doubles costs much and saves nothing.
    ZlibFactory.setCompressionLevel(conf, ZlibCompressor.CompressionLevel.NO_COMPRESSION);
    // A reducer needs its heap for a dense block, so the others wait on disk.
    conf.setFloat(MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, 0.1f);
    Containers.size(conf, layout.basisBytes());
    MahoutFiles.writeMatrix(context, layout, matrix);
  }

  /** The folder of the final basis, as {@link BasisRow} records. */
  Path basis(int iterations) throws IOException {
    try {
      if (iterations == 0) {
        Path qr = new Path(folder, "qr");
        QJob.run(
            conf,
            new Path[] {matrix},
            null,
            qr,
            layout.qrBlockHeight(),
            NO_MIN_SPLIT,
            layout.width(),
            0,
            context.get(SEED),
            0);
        return basisRows(qr);
      }
      // Doubles are exact enough for one step from a basis that is not orthogonal, which saves a
      // QR.
      Path rows = basisRows(null);
      for (int iteration = 0; iteration < iterations; iteration++) {
        Path product = columnBlocks(rows, false);
        Path qr = new Path(folder, "qr");
        // A file is one block of the product: past the first, Mahout copies each column anew.
        // Broadcasting would take every file of the distributed cache, Oozie's jars too, for data.
        ABtDenseOutJob.run(
            conf,
            new Path[] {matrix},
            new Path(product, "part-*"),
            null,
            null,
            null,
            qr,
            layout.qrBlockHeight(),
            NO_MIN_SPLIT,
            layout.width(),
            0,
            layout.rows(),
            layout.files(),
            false);
        remove(product, rows);
        rows = basisRows(qr);
        remove(qr);
      }
      return rows;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("Interrupted in Mahout's SVD");
    } catch (JobFailedException e) {
      throw e;
    } catch (IOException e) {
      // Mahout reports a failed job as any other fault.
      throw new JobFailedException("Mahout's SVD failed (" + e.getMessage() + ")");
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  /** B times its transpose, as {@link ColumnBlock#gram} lays it out. */
  Vector gram(Path basis) throws IOException {
    return SSVDHelper.loadAndSumUpVectors(new Path(columnBlocks(basis, true), "part-*"), conf);
  }

  private Path basisRows(@Nullable Path qr) throws IOException {
    Path rows = new Path(folder, "basis");
    JobBuilder job = job("basis", matrix).map(BasisMapper.class).write(BasisRow.class, rows);
    job.job().setInputFormatClass(SequenceFileInputFormat.class);
    (qr == null ? job : job.with(BasisMapper.QR, qr)).run();
    return rows;
  }

  private Path columnBlocks(Path rows, boolean isLast) throws IOException {
    Path ranges = new Path(folder, "ranges.tsv");
    try (Writer out = new OutputStreamWriter(folder.getFileSystem(conf).create(ranges), UTF_8)) {
      long blocks = layout.columnBlocks(conf);
      for (int block = 0; block < blocks; block++) {
        out.write(
            block * (long) layout.columns() / blocks
                + "\t"
                + (block + 1L) * layout.columns() / blocks
                + "\n");
      }
    }
    Path product = new Path(folder, "product");
    JobBuilder job =
        job("columns", ranges)
            .with(ColumnBlockMapper.ROWS, rows)
            .with(ColumnBlockMapper.IS_LAST, isLast)
            .map(ColumnBlockMapper.class);
    job.job().setInputFormatClass(NLineInputFormat.class);
    job.job().setOutputFormatClass(SequenceFileOutputFormat.class);
    job.job().setOutputKeyClass(IntWritable.class);
    job.job().setOutputValueClass(VectorWritable.class);
    FileOutputFormat.setOutputPath(job.job(), product);
    job.run();
    return product;
  }

  private JobBuilder job(String name, Path input) throws IOException {
    JobBuilder job =
        context.job(name).with(BasisMapper.WIDTH, layout.width()).weighing(layout.basisBytes());
    guarded(job.job().getConfiguration());

    FileInputFormat.setInputPaths(job.job(), input);
    return job;
  }

  private void remove(Path... spent) throws IOException {
    for (Path path : spent) {
      path.getFileSystem(conf).delete(path, true);
    }
  }

  private static Configuration guarded(Configuration conf) {
    // A file is one split, because a cut could leave a piece with too few rows.
    conf.setLong(FileInputFormat.SPLIT_MINSIZE, Long.MAX_VALUE);
    // Tasks work for long stretches without reporting progress.
    conf.setLong(MRJobConfig.TASK_TIMEOUT, 0);
    return conf;
  }
}
