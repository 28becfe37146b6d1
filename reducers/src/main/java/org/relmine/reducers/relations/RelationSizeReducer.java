package org.relmine.reducers.relations;

import com.google.common.collect.Streams;
import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.RelationSize;
import org.relmine.core.cluster.Facts;
import org.relmine.reducers.table.Records;

/** Adds up the shares of a relation's facts. */
public final class RelationSizeReducer
    extends Reducer<IntWritable, AvroValue<RelationSize>, AvroKey<RelationSize>, NullWritable> {
  @Override
  protected void reduce(
      IntWritable relation, Iterable<AvroValue<RelationSize>> shares, Context context)
      throws IOException, InterruptedException {
    RelationSize total =
        Streams.stream(shares)
            .map(share -> Records.copy(share.datum()))
            .reduce(Facts::sum)
            .orElseThrow();
    context.write(new AvroKey<>(total), NullWritable.get());
  }
}
