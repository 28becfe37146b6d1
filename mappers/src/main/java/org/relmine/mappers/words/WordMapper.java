package org.relmine.mappers.words;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.WordSequence;
import org.relmine.mappers.io.PartialCounts;

/** Counts each word. */
public final class WordMapper
    extends Mapper<AvroKey<WordSequence>, NullWritable, Text, LongWritable> {
  private PartialCounts<String> counts;

  @Override
  protected void setup(Context context) {
    counts = new PartialCounts<>((word, n) -> context.write(new Text(word), new LongWritable(n)));
  }

  @Override
  protected void map(AvroKey<WordSequence> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (String word : key.datum().getWords()) {
      counts.add(word, 1);
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    counts.flush();
  }
}
