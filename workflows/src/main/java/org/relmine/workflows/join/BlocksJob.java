package org.relmine.workflows.join;

import static java.util.stream.Collectors.joining;
import static org.relmine.core.settings.JoinSettings.BLOCK_SIZE;

import com.google.common.collect.Lists;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.relmine.avro.PatternVector;
import org.relmine.core.svd.SvdCount;
import org.relmine.mappers.join.RotateMapper;
import org.relmine.reducers.join.BlockPartitioner;
import org.relmine.reducers.join.BlockReducer;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.store.Table;

/** Cuts the vectors, rotated and at unit length, into block files by ranges of pattern id. */
final class BlocksJob {
  /** What the job wrote. Its files, in name order, hold rising ids. */
  record Blocks(Path folder, int patterns, int dimensions) {}

  private static final long MAX_BLOCK_BYTES = 32 << 20;

  /** Below these, starting a task costs more than running it. */
  private static final int MIN_THREAD_BLOCK = 1024;

  private static final int MIN_CONTAINER_BLOCK = 4096;

  /** A task holds five arrays of a block's size, and the collector needs room around them. */
  private static final int BLOCKS_PER_HEAP = 16;

  private BlocksJob() {}

  static Blocks run(StageContext context, Table<PatternVector> vectors) throws IOException {
    IntList ids = new IntArrayList();
    context.inputs().forEach(vectors, vector -> ids.add(vector.getPattern()));
    ids.sort(null);
    int dimensions = (int) context.inputs().manifest(vectors.stage()).count(SvdCount.DIMENSIONS);
    context.settle(BLOCK_SIZE, autoBlockSize(ids.size(), dimensions, context.conf()));
    List<List<Integer>> ranges =
        Lists.partition(ids, Math.min(ids.size(), context.get(BLOCK_SIZE)));
    Path folder = context.temporary("blocks");
    JobBuilder job =
        context
            .job("blocks")
            .read(vectors)
            .map(RotateMapper.class)
            .shuffle(IntWritable.class, PatternVector.class)
            .partition(BlockPartitioner.class)
            .reduce(BlockReducer.class)
            .write(PatternVector.class, folder);
    Configuration conf = job.job().getConfiguration();
    conf.setInt(RotateMapper.DIMENSIONS, dimensions);
    conf.set(
        BlockPartitioner.FIRST_IDS,
        ranges.stream().map(range -> range.get(0).toString()).collect(joining(",")));
    job.job().setNumReduceTasks(ranges.size());
    // Rotated floats do not compress, and each block is read many times.
    FileOutputFormat.setCompressOutput(job.job(), false);
    job.run();
    return new Blocks(folder, ids.size(), dimensions);
  }

  /** As large as memory allows, while leaving about two block pairs for each thread. */
  static int autoBlockSize(int patterns, int dimensions, Configuration conf) {
    int threads = Parallelism.threads(conf);
    long bytes = Math.min(MAX_BLOCK_BYTES, Parallelism.taskHeap(conf) / BLOCKS_PER_HEAP);
    // Short vectors cost less than their neighbour lists, so they count as longer ones.
    long fitting = Math.max(1, bytes / Float.BYTES / Math.max(dimensions, 1024));
    double shared = Math.ceil(patterns / Math.ceil(2 * Math.sqrt(threads)));
    return (int)
        Math.min(
            fitting,
            Math.max(
                Parallelism.isLocal(conf) ? MIN_THREAD_BLOCK : MIN_CONTAINER_BLOCK, (long) shared));
  }
}
