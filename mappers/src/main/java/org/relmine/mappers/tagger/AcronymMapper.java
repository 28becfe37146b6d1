package org.relmine.mappers.tagger;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.TaggedDocument;
import org.relmine.core.tag.trend.Acronyms;
import org.relmine.core.text.StoredParses;

/** Emits each acronym that a document defines, with its long form. */
public final class AcronymMapper extends Mapper<AvroKey<TaggedDocument>, NullWritable, Text, Text> {
  @Override
  protected void map(AvroKey<TaggedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    Map<String, String> defined = new LinkedHashMap<>();
    StoredParses.unpack(key.datum().getParse())
        .forEach(sentence -> Acronyms.find(sentence, defined::putIfAbsent));
    for (Map.Entry<String, String> acronym : defined.entrySet()) {
      context.write(new Text(acronym.getKey()), new Text(acronym.getValue()));
    }
  }
}
