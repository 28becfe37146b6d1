package org.relmine.reducers.table;

import java.io.IOException;
import java.util.Iterator;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Keeps one record per sentence text: the least, so that the order of arrival does not matter. */
public final class DistinctSentenceReducer
    extends Reducer<
        LongWritable, AvroValue<SpecificRecordBase>, AvroKey<SpecificRecordBase>, NullWritable> {
  /** Copies beyond the first. */
  public enum Count {
    REPEATED_SENTENCES
  }

  @Override
  protected void reduce(
      LongWritable digest, Iterable<AvroValue<SpecificRecordBase>> values, Context context)
      throws IOException, InterruptedException {
    Iterator<AvroValue<SpecificRecordBase>> copies = values.iterator();
    SpecificRecordBase least = copies.next().datum();
    least = copies.hasNext() ? Records.copy(least) : least;
    while (copies.hasNext()) {
      SpecificRecordBase next = copies.next().datum();
      least = next.compareTo(least) < 0 ? Records.copy(next) : least;
      context.getCounter(Count.REPEATED_SENTENCES).increment(1);
    }
    context.write(new AvroKey<>(least), NullWritable.get());
  }
}
