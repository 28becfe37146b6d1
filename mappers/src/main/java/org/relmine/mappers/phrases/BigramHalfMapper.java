package org.relmine.mappers.phrases;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Bigram;
import org.relmine.core.count.Words;

/** Brings together the two records of a bigram, each of which knows the count of one word. */
public final class BigramHalfMapper
    extends Mapper<AvroKey<Bigram>, NullWritable, Text, AvroValue<Bigram>> {
  @Override
  protected void map(AvroKey<Bigram> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    Bigram half = key.datum();
    context.write(
        new Text(half.getLeft() + Words.SEPARATOR + half.getRight()), new AvroValue<>(half));
  }
}
