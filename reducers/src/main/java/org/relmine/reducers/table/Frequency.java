package org.relmine.reducers.table;

import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.relmine.core.settings.Setting;

/** A frequency cut-off that counts what it drops. */
public final class Frequency {
  /** Items below the cut-off. */
  public enum Count {
    TOO_RARE
  }

  private final int least;
  private final Counter dropped;

  public Frequency(Setting<Integer> least, TaskAttemptContext task) {
    this.least = least.from(task.getConfiguration()::get);
    this.dropped = task.getCounter(Count.TOO_RARE);
  }

  public boolean keeps(long count) {
    if (count < least) {
      dropped.increment(1);
    }
    return count >= least;
  }
}
