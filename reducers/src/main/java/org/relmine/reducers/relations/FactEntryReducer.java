package org.relmine.reducers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.FactEntry;

/** Writes the entries in the order of their terms, which travel as keys only. */
public final class FactEntryReducer
    extends Reducer<Text, AvroValue<FactEntry>, AvroKey<FactEntry>, NullWritable> {
  @Override
  protected void reduce(Text key, Iterable<AvroValue<FactEntry>> entries, Context context)
      throws IOException, InterruptedException {
    String term = key.toString();
    for (AvroValue<FactEntry> entry : entries) {
      entry.datum().setTerm(term);
      context.write(new AvroKey<>(entry.datum()), NullWritable.get());
    }
  }
}
