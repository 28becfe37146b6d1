package org.relmine.workflows.join;

import static org.relmine.core.settings.JoinSettings.BLOCK_SIZE;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.relmine.avro.PatternVector;
import org.relmine.core.svd.SvdCount;
import org.relmine.core.vector.Kernels;
import org.relmine.mappers.join.RotateMapper;
import org.relmine.workflows.graph.Containers;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Cuts the vectors, rotated and at unit length, into blocks by ranges of pattern id. */
final class BlocksJob {
  /** What the job wrote. */
  record Blocks(Path folder, int patterns, int dimensions) {}

  private static final long MAX_BLOCK_BYTES = 96 << 20;

  /** Below these, starting a task costs more than running it. */
  private static final int MIN_THREAD_BLOCK = 1024;

  private static final int MIN_CONTAINER_BLOCK = 4096;

  /** A task holds five arrays of a block's size, and the collector needs room around them. */
  private static final int BLOCKS_PER_HEAP = 16;

  private BlocksJob() {}

  static Blocks run(StageContext context, Table<PatternVector> vectors) throws IOException {
    Manifest source = context.inputs().manifest(vectors.stage());
    int patterns = (int) source.count(SvdCount.VECTORS);
    int dimensions = (int) source.count(SvdCount.DIMENSIONS);
    context.settle(BLOCK_SIZE, autoBlockSize(patterns, dimensions, context.conf()));
    Path folder = context.temporary("blocks");
    JobBuilder job =
        context
            .job("blocks")
            .read(vectors)
            .with(RotateMapper.DIMENSIONS, dimensions)
            .map(RotateMapper.class)
            .route(folder);
    Containers.addMapOption(job.job().getConfiguration(), Kernels.JVM_OPTION);
    job.run();
    return new Blocks(folder, patterns, dimensions);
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
