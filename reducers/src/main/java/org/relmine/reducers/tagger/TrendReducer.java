package org.relmine.reducers.tagger;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.TrendCell;
import org.relmine.avro.TrendEvidence;
import org.relmine.avro.TrendKey;
import org.relmine.core.tag.TaggerCount;
import org.relmine.core.tag.trend.TrendTally;

/** Sums the documents of each place on the trend map. */
public final class TrendReducer
    extends Reducer<AvroKey<TrendKey>, AvroValue<TrendEvidence>, AvroKey<TrendCell>, NullWritable> {
  @Override
  protected void reduce(
      AvroKey<TrendKey> key, Iterable<AvroValue<TrendEvidence>> documents, Context context)
      throws IOException, InterruptedException {
    TrendTally tally = new TrendTally(key.datum());
    documents.forEach(document -> tally.add(TrendEvidence.newBuilder(document.datum()).build()));
    context.getCounter(TaggerCount.CELLS).increment(TrendTally.isHeading(key.datum()) ? 0 : 1);
    context.write(new AvroKey<>(tally.cell()), NullWritable.get());
  }
}
