package org.relmine.workflows.join;

import org.apache.hadoop.conf.Configuration;
import org.relmine.core.settings.JoinSettings;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.graph.StageContext;

/** What {@code join.block-size=auto} chooses. */
final class BlockSize {
  private static final long MAX_BLOCK_BYTES = 96 << 20;

  /** Below these, starting a task costs more than running it. */
  private static final int MIN_THREAD_BLOCK = 1024;

  private static final int MIN_CONTAINER_BLOCK = 4096;

  /**
   * A task holds up to eight arrays of a block's size, and the collector needs room around them.
   */
  private static final int BLOCKS_PER_HEAP = 16;

  private BlockSize() {}

  /**
   * Settles on the largest that memory allows, while leaving each thread about three block pairs.
   */
  static int settle(StageContext context, int patterns, int dimensions) {
    Configuration conf = context.conf();
    long bytes = Math.min(MAX_BLOCK_BYTES, Parallelism.taskHeap(conf) / BLOCKS_PER_HEAP);
    // Short vectors cost less than their neighbour lists, so they count as longer ones.
    long fitting = Math.max(1, bytes / Float.BYTES / Math.max(dimensions, 1024));
    int shared = (int) Math.ceil(patterns / Math.ceil(Math.sqrt(6.0 * Parallelism.threads(conf))));
    int least = Parallelism.isLocal(conf) ? MIN_THREAD_BLOCK : MIN_CONTAINER_BLOCK;
    context.settle(JoinSettings.BLOCK_SIZE, (int) Math.min(fitting, Math.max(least, shared)));
    return context.get(JoinSettings.BLOCK_SIZE);
  }
}
