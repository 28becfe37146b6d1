package org.relmine.mappers.phrases;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.NounRun;

/** Keys the partial counts of noun runs by their tab-separated words. */
public final class RunMapper extends Mapper<AvroKey<NounRun>, NullWritable, Text, LongWritable> {
  @Override
  protected void map(AvroKey<NounRun> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    NounRun run = key.datum();
    context.write(new Text(String.join("\t", run.getWords())), new LongWritable(run.getCount()));
  }
}
