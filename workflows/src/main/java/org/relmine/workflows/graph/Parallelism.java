package org.relmine.workflows.graph;

import static org.relmine.core.settings.RunSettings.REDUCERS;
import static org.relmine.core.settings.RunSettings.SPLIT_BYTES;
import static org.relmine.core.settings.RunSettings.THREADS;

import com.google.common.primitives.Longs;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.relmine.core.settings.Setting;

/** Sizes a job's tasks from its input: enough to fill every core, and no more for a small job. */
public final class Parallelism {
  private static final long MEGABYTE = 1 << 20;
  private static final long MIN_SPLIT = MEGABYTE / 4;
  private static final long MAX_SPLIT = 64 * MEGABYTE;
  static final int SPLITS_PER_THREAD = 2;

  /** Compressed input grows about this much on its way into the sort buffer. */
  private static final int SORT_GROWTH = 16;

  private Parallelism() {}

  public static int threads(Configuration conf) {
    return (int) givenOr(THREADS, conf, Runtime.getRuntime().availableProcessors());
  }

  /** Sets the split size, and shrinks the sort buffer that each task of a small job allocates. */
  public static void split(Job job, long inputBytes) {
    split(job, inputBytes, SPLITS_PER_THREAD);
  }

  public static void split(Job job, long inputBytes, int splitsPerThread) {
    Configuration conf = job.getConfiguration();
    long even = inputBytes / ((long) threads(conf) * splitsPerThread) + 1;
    long bytes = givenOr(SPLIT_BYTES, conf, Longs.constrainToRange(even, MIN_SPLIT, MAX_SPLIT));
    FileInputFormat.setMaxInputSplitSize(job, bytes);
    int configured = conf.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB);
    long needed = Math.max(bytes, MIN_SPLIT) * SORT_GROWTH / MEGABYTE;
    conf.setLong(MRJobConfig.IO_SORT_MB, Math.min(configured, needed));
  }

  public static int reducers(Configuration conf, long inputBytes) {
    return (int) givenOr(REDUCERS, conf, Math.min(threads(conf), inputBytes / MIN_SPLIT + 1));
  }

  private static long givenOr(Setting<Integer> setting, Configuration conf, long otherwise) {
    return setting.text(conf::get).equals(Setting.AUTO) ? otherwise : setting.from(conf::get);
  }
}
