package org.relmine.reducers.join;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.PatternVector;

/** Writes one block's vectors in order of pattern id. */
public final class BlockReducer
    extends Reducer<IntWritable, AvroValue<PatternVector>, AvroKey<PatternVector>, NullWritable> {
  @Override
  protected void reduce(
      IntWritable pattern, Iterable<AvroValue<PatternVector>> vectors, Context context)
      throws IOException, InterruptedException {
    for (AvroValue<PatternVector> vector : vectors) {
      context.write(new AvroKey<>(vector.datum()), NullWritable.get());
    }
  }
}
