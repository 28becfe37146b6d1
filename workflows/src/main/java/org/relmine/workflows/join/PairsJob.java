package org.relmine.workflows.join;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.relmine.avro.Neighbours;
import org.relmine.core.join.Screen;
import org.relmine.core.vector.Kernels;
import org.relmine.mappers.join.BlockPairInputFormat;
import org.relmine.mappers.join.BlockPairMapper;
import org.relmine.mappers.join.RotateMapper;
import org.relmine.reducers.join.NeighboursReducer;
import org.relmine.workflows.graph.Containers;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.join.BlocksJob.Blocks;

/** Joins each block with itself and every later one, a task per pair, and merges what they find. */
final class PairsJob {
  /** Tasks are many and emit little, and each allocates its whole sort buffer. */
  private static final int MAX_SORT_MEGABYTES = 16;

  private PairsJob() {}

  /** Joins dense blocks. The audit share is zero for an exact screen. */
  static void run(
      StageContext context,
      Blocks blocks,
      Class<? extends BlockPairMapper> mapper,
      Screen screen,
      double auditShare)
      throws IOException {
    over(context, blocks.folder(), mapper)
        .with(RotateMapper.DIMENSIONS, blocks.dimensions())
        .with(BlockPairMapper.SCREEN_WIDTH, screen.width())
        .with(BlockPairMapper.SCREEN_CUTOFF, screen.cutoff())
        .with(BlockPairMapper.AUDIT_SHARE, auditShare)
        .run();
  }

  /** The job over a folder of blocks. It replaces the stage's output. */
  static JobBuilder over(StageContext context, Path blocks, Class<? extends BlockPairMapper> mapper)
      throws IOException {
    FileSystem fs = blocks.getFileSystem(context.conf());
    List<String> names =
        Arrays.stream(fs.listStatus(blocks))
            .filter(FileStatus::isDirectory)
            .map(block -> block.getPath().getName())
            .sorted()
            .toList();
    Path tasks = context.temporary("block-pairs.tsv");
    writeTasks(fs, names, tasks);
    Path output = context.output(JoinStage.NEIGHBOURS);
    output.getFileSystem(context.conf()).delete(output, true);
    JobBuilder job =
        context
            .job("pairs")
            .with(BlockPairMapper.BLOCKS, blocks)
            .weighing(fs.getContentSummary(blocks).getLength())
            .map(mapper)
            .shuffle(IntWritable.class, Neighbours.class)
            .reduce(NeighboursReducer.class)
            .write(JoinStage.NEIGHBOURS);
    job.job().setInputFormatClass(BlockPairInputFormat.class);
    FileInputFormat.setInputPaths(job.job(), tasks);
    Configuration conf = job.job().getConfiguration();

    int sortMegabytes = conf.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB);
    conf.setInt(MRJobConfig.IO_SORT_MB, Math.min(sortMegabytes, MAX_SORT_MEGABYTES));
    Containers.addMapOption(conf, Kernels.JVM_OPTION);
    return job;
  }

  private static void writeTasks(FileSystem fs, List<String> names, Path tasks) throws IOException {
    try (Writer out = new OutputStreamWriter(fs.create(tasks), UTF_8)) {
      // A block with itself is half the work, so those tasks come last and fill the gaps.
      for (int distance = names.size() - 1; distance >= 0; distance--) {
        for (int left = 0; left + distance < names.size(); left++) {
          out.write(names.get(left) + "\t" + names.get(left + distance) + "\n");
        }
      }
    }
  }
}
