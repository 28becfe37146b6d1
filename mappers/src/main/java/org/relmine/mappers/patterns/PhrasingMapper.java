package org.relmine.mappers.patterns;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Mention;
import org.relmine.avro.Pattern;
import org.relmine.avro.Phrasing;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.pattern.Phrasings;
import org.relmine.core.text.Digests;
import org.relmine.mappers.io.PartialCounts;

/** Counts each phrasing, keyed by its pattern. */
public final class PhrasingMapper
    extends Mapper<AvroKey<SentenceMentions>, NullWritable, LongWritable, AvroValue<Pattern>> {
  private PartialCounts<Phrasing> counts;

  @Override
  protected void setup(Context context) {
    counts =
        new PartialCounts<>(
            (phrasing, count) ->
                context.write(
                    new LongWritable(Digests.of(phrasing.getKey())),
                    new AvroValue<>(new Pattern(count, phrasing, 0))));
  }

  @Override
  protected void map(AvroKey<SentenceMentions> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (Mention mention : key.datum().getMentions()) {
      counts.add(Phrasings.copy(mention.getPhrasing()), 1);
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    counts.flush();
  }
}
