package org.relmine.reducers.phrases;

import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.relmine.core.count.Groups;

/** Sends all the {@link Groups} of a bucket to one reducer. */
public final class BucketPartitioner extends Partitioner<IntWritable, BytesWritable> {
  @Override
  public int getPartition(IntWritable group, BytesWritable sums, int reducers) {
    return Groups.bucket(group.get()) % reducers;
  }
}
