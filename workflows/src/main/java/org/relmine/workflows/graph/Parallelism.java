package org.relmine.workflows.graph;

import static org.relmine.core.settings.RunSettings.REDUCERS;
import static org.relmine.core.settings.RunSettings.SPLIT_BYTES;
import static org.relmine.core.settings.RunSettings.TASK_MEMORY;
import static org.relmine.core.settings.RunSettings.THREADS;

import com.google.common.primitives.Longs;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.relmine.core.settings.Setting;

/** Sizes a job's tasks from its input: enough to fill every core, and no more for a small job. */
public final class Parallelism {
  static final int SPLITS_PER_THREAD = 2;

  private static final long MEGABYTE = 1 << 20;
  private static final long MAX_SPLIT = 64 * MEGABYTE;
  private static final int CLUSTER_THREADS = 100;

  /** Compressed input grows about this much on its way into the sort buffer. */
  private static final int SORT_GROWTH = 16;

  /** A reducer's table is up to this many times its compressed input, with room around it. */
  private static final int BUCKET_GROWTH = 200;

  private static final int BUCKETS_PER_REDUCER = 32;

  private Parallelism() {}

  public static boolean isLocal(Configuration conf) {
    return conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
        .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
  }

  public static int threads(Configuration conf) {
    int available = isLocal(conf) ? Runtime.getRuntime().availableProcessors() : CLUSTER_THREADS;
    return (int) givenOr(THREADS, conf, available);
  }

  /** The heap that one task can count on, in bytes. */
  public static long taskHeap(Configuration conf) {
    return isLocal(conf)
        ? Runtime.getRuntime().maxMemory() / threads(conf)
        : TASK_MEMORY.from(conf::get) * MEGABYTE * 4 / 5;
  }

  /** Less input than this is not worth a task of its own: a container takes seconds to start. */
  static long leastTaskBytes(Configuration conf) {
    return isLocal(conf) ? MEGABYTE / 4 : 16 * MEGABYTE;
  }

  /** Sets the split size, and shrinks the sort buffer that each task of a small job allocates. */
  static void split(Job job, long inputBytes, int splitsPerThread) {
    Configuration conf = job.getConfiguration();
    long bytes = splitBytes(conf, inputBytes, splitsPerThread);
    FileInputFormat.setMaxInputSplitSize(job, bytes);
    long needed = Math.min(bytes, inputBytes) * SORT_GROWTH;
    long allowed = Math.min(taskHeap(conf) / 8, 256 * MEGABYTE);
    conf.setLong(MRJobConfig.IO_SORT_MB, Math.max(4, Math.min(needed, allowed) / MEGABYTE));
  }

  /** The most input for one map task. */
  public static long splitBytes(Configuration conf, long inputBytes, int splitsPerThread) {
    long even = inputBytes / ((long) threads(conf) * splitsPerThread) + 1;
    return givenOr(
        SPLIT_BYTES, conf, Longs.constrainToRange(even, leastTaskBytes(conf), MAX_SPLIT));
  }

  public static int reducers(Configuration conf, long inputBytes) {
    long worthwhile = inputBytes / leastTaskBytes(conf) + 1;
    return (int) givenOr(REDUCERS, conf, Math.min(threads(conf), worthwhile));
  }

  /** Enough to balance the reducers and to fit one's table in memory, and few enough to batch. */
  static int buckets(Configuration conf, long inputBytes) {
    long toFit = inputBytes * BUCKET_GROWTH / taskHeap(conf) + 1;
    return Math.toIntExact(
        Math.max(toFit, BUCKETS_PER_REDUCER * (long) reducers(conf, inputBytes)));
  }

  private static long givenOr(Setting<Integer> setting, Configuration conf, long otherwise) {
    return setting.text(conf::get).equals(Setting.AUTO) ? otherwise : setting.from(conf::get);
  }
}
