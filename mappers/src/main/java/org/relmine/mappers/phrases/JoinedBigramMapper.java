package org.relmine.mappers.phrases;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Bigram;

/** Passes on, for ranking, the candidates that scored above the threshold. */
public final class JoinedBigramMapper
    extends Mapper<AvroKey<Bigram>, NullWritable, AvroKey<Bigram>, NullWritable> {
  @Override
  protected void map(AvroKey<Bigram> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    if (key.datum().getJoined()) {
      context.write(key, nothing);
    }
  }
}
