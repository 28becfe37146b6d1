package org.relmine.workflows.join;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.math.IntMath;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.RoundingMode;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.NLineInputFormat;
import org.relmine.avro.Neighbours;
import org.relmine.core.join.Screen;
import org.relmine.core.vector.Kernels;
import org.relmine.mappers.join.BlockPairInputFormat;
import org.relmine.mappers.join.BlockPairMapper;
import org.relmine.mappers.join.TopPairsMapper;
import org.relmine.mappers.join.VectorFile;
import org.relmine.reducers.join.NeighboursReducer;
import org.relmine.workflows.graph.Containers;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.StageContext;

/** Joins each block with itself and every later one, and merges what they find. */
final class PairsJob {
  /** Tasks are many and emit little, and each allocates its whole sort buffer. */
  private static final int MAX_SORT_MEGABYTES = 16;

  /** Few enough that starting containers costs little, and enough to keep every core busy. */
  private static final int TASKS_PER_THREAD = 8;

  private PairsJob() {}

  /** Joins dense blocks. The audit share is zero for an exact screen. */
  static void dense(
      StageContext context,
      VectorFile vectors,
      Class<? extends BlockPairMapper> mapper,
      Screen screen,
      double auditShare)
      throws IOException {
    int ids = vectors.ids(context.conf());
    int blocks =
        IntMath.divide(
            ids, BlockSize.settle(context, ids, vectors.dimensions()), RoundingMode.CEILING);
    JobBuilder job =
        over(context, blocks, vectors.status(context.conf()).getLen(), mapper)
            .with(BlockPairMapper.SCREEN_WIDTH, screen.width())
            .with(BlockPairMapper.SCREEN_CUTOFF, screen.cutoff())
            .with(BlockPairMapper.SCREEN_SLACK, screen.slack())
            .with(BlockPairMapper.AUDIT_SHARE, auditShare);
    vectors.putIn(job.job().getConfiguration());
    job.run();
  }

  static void sparse(StageContext context, int rows) throws IOException {
    Path folder = context.temporary("blocks");
    int blocks = SparseBlocks.write(context, rows, folder);
    long bytes = folder.getFileSystem(context.conf()).getContentSummary(folder).getLength();
    over(context, blocks, bytes, TopPairsMapper.class).with(BlockPairMapper.BLOCKS, folder).run();
  }

  /** The job replaces the stage's output. */
  private static JobBuilder over(
      StageContext context, int blocks, long bytes, Class<? extends BlockPairMapper> mapper)
      throws IOException {
    Path tasks = context.temporary("block-pairs.tsv");
    writePairs(tasks.getFileSystem(context.conf()), blocks, tasks);
    Path output = context.output(JoinStage.NEIGHBOURS);
    output.getFileSystem(context.conf()).delete(output, true);
    JobBuilder job =
        context
            .job("pairs")
            .weighing(bytes)
            .map(mapper)
            .shuffle(IntWritable.class, Neighbours.class)
            .reduce(NeighboursReducer.class)
            .write(JoinStage.NEIGHBOURS);
    job.job().setInputFormatClass(BlockPairInputFormat.class);
    FileInputFormat.setInputPaths(job.job(), tasks);
    Configuration conf = job.job().getConfiguration();

    long pairs = blocks * (blocks + 1L) / 2;
    NLineInputFormat.setNumLinesPerSplit(
        job.job(), (int) ((pairs - 1) / ((long) TASKS_PER_THREAD * Parallelism.threads(conf))) + 1);
    int sortMegabytes = conf.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB);
    conf.setInt(MRJobConfig.IO_SORT_MB, Math.min(sortMegabytes, MAX_SORT_MEGABYTES));
    Containers.addMapOption(conf, Kernels.JVM_OPTION);
    return job;
  }

  private static void writePairs(FileSystem fs, int blocks, Path tasks) throws IOException {
    try (Writer out = new OutputStreamWriter(fs.create(tasks), UTF_8)) {
      for (int right = blocks - 1; right >= 0; right--) {
        for (int left = 0; left <= right; left++) {
          out.write(left + "\t" + right + "\n");
        }
      }
    }
  }
}
