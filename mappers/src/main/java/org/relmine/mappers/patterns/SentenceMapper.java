package org.relmine.mappers.patterns;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.text.Digests;
import org.relmine.core.text.SentenceKey;

/** Keys each sentence by its text and context, so that its copies meet. */
public final class SentenceMapper
    extends Mapper<
        AvroKey<SentenceMentions>, NullWritable, LongWritable, AvroValue<SentenceMentions>> {
  @Override
  protected void map(AvroKey<SentenceMentions> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    context.write(
        new LongWritable(
            SentenceKey.of(key.datum().getSentence())
                + (key.datum().getContext().isEmpty() ? 0 : Digests.of(key.datum().getContext()))),
        new AvroValue<>(key.datum()));
  }
}
