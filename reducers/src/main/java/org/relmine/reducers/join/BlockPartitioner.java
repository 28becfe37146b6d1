package org.relmine.reducers.join;

import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Partitioner;

/** Sends each range of pattern ids to its own reducer, whose output is then one block. */
public final class BlockPartitioner extends Partitioner<IntWritable, Object>
    implements Configurable {
  /** The lowest id of each block, rising and separated by commas. */
  public static final String FIRST_IDS = "relmine.join.task.first-ids";

  private Configuration conf = new Configuration(false);
  private int[] firstIds = {};

  @Override
  public void setConf(Configuration conf) {
    this.conf = conf;
    firstIds = conf.getInts(FIRST_IDS);
  }

  @Override
  public Configuration getConf() {
    return conf;
  }

  @Override
  public int getPartition(IntWritable pattern, Object vector, int partitions) {
    int found = Arrays.binarySearch(firstIds, pattern.get());
    return found >= 0 ? found : -found - 2;
  }
}
