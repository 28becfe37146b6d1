package org.relmine.mappers.tagger;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.LabelledText;
import org.relmine.avro.ParsedSentence;
import org.relmine.core.tag.LabelledParser;
import org.relmine.core.tag.TaggerCount;

/** Parses labelled text. */
public final class LabelledMapper
    extends Mapper<AvroKey<LabelledText>, NullWritable, AvroKey<LabelledDocument>, NullWritable> {
  private LabelledParser parser;

  @Override
  protected void setup(Context context) {
    parser = new LabelledParser(context.getConfiguration()::get);
  }

  @Override
  protected void map(AvroKey<LabelledText> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (LabelledDocument reading : parser.parse(key.datum())) {
      long tokens =
          reading.getParse().getSentences().stream().mapToLong(ParsedSentence::getSize).sum();
      context.getCounter(TaggerCount.TOKENS).increment(tokens);
      context.write(new AvroKey<>(reading), nothing);
    }
  }
}
