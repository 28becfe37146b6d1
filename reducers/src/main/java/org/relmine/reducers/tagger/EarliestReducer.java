package org.relmine.reducers.tagger;

import com.google.common.base.Strings;
import java.io.IOException;
import java.util.Comparator;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.ParsedDocument;
import org.relmine.avro.TaggedDocument;
import org.relmine.core.tag.trend.TrendTally;

/** Keeps the earliest of the documents with one text, such as the patents of a family. */
public final class EarliestReducer
    extends Reducer<
        LongWritable, AvroValue<TaggedDocument>, AvroKey<TaggedDocument>, NullWritable> {
  private static final Comparator<ParsedDocument> EARLIEST =
      Comparator.comparing(
              (ParsedDocument parse) ->
                  TrendTally.year(Strings.nullToEmpty(parse.getDate())).orElse("undated"))
          .thenComparing(ParsedDocument::getId)
          .thenComparing(parse -> Strings.nullToEmpty(parse.getDate()));

  @Override
  protected void reduce(
      LongWritable digest, Iterable<AvroValue<TaggedDocument>> copies, Context context)
      throws IOException, InterruptedException {
    TaggedDocument earliest = null;
    for (AvroValue<TaggedDocument> copy : copies) {
      if (earliest == null || EARLIEST.compare(copy.datum().getParse(), earliest.getParse()) < 0) {
        earliest = TaggedDocument.newBuilder(copy.datum()).build();
      }
    }
    context.write(new AvroKey<>(earliest), NullWritable.get());
  }
}
