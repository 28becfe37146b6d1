package org.relmine.mappers.tagger;

import java.io.IOException;
import java.util.stream.Collectors;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.ParsedSentence;
import org.relmine.avro.TaggedDocument;
import org.relmine.core.text.Digests;

/** Brings the tagged documents with one text together. */
public final class SameTextMapper
    extends Mapper<AvroKey<TaggedDocument>, NullWritable, LongWritable, AvroValue<TaggedDocument>> {
  @Override
  protected void map(AvroKey<TaggedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    String text =
        key.datum().getParse().getSentences().stream()
            .map(ParsedSentence::getText)
            .collect(Collectors.joining());
    context.write(new LongWritable(Digests.of(text)), new AvroValue<>(key.datum()));
  }
}
