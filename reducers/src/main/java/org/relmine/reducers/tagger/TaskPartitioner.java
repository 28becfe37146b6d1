package org.relmine.reducers.tagger;

import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.relmine.avro.TrainTask;

/** Deals the tasks out in turn, since they are few and each is long. */
public final class TaskPartitioner extends Partitioner<AvroKey<TrainTask>, NullWritable> {
  @Override
  public int getPartition(AvroKey<TrainTask> task, NullWritable nothing, int reducers) {
    return task.datum().getNumber() % reducers;
  }
}
