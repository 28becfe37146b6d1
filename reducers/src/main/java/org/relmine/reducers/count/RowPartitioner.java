package org.relmine.reducers.count;

import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.relmine.avro.Cell;
import org.relmine.core.vector.Features;

/** Sends all the cells of a pattern to one reducer. */
public final class RowPartitioner extends Partitioner<AvroKey<Cell>, LongWritable> {
  @Override
  public int getPartition(AvroKey<Cell> cell, LongWritable count, int reducers) {
    return Features.pattern(cell.datum().getRow()) % reducers;
  }
}
