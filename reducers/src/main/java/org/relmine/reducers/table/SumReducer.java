package org.relmine.reducers.table;

import java.io.IOException;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Sums a key's counts, and writes the record that a subclass makes of the sum, if any. */
public abstract class SumReducer<K, T> extends Reducer<K, LongWritable, AvroKey<T>, NullWritable> {
  protected abstract Optional<T> toRecord(K key, long sum, Context context);

  @Override
  protected final void reduce(K key, Iterable<LongWritable> counts, Context context)
      throws IOException, InterruptedException {
    long sum = 0;
    for (LongWritable count : counts) {
      sum += count.get();
    }
    Optional<T> record = toRecord(key, sum, context);
    if (record.isPresent()) {
      context.write(new AvroKey<>(record.get()), NullWritable.get());
    }
  }
}
