package org.relmine.mappers.tagger;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.FeaturedDocument;
import org.relmine.avro.LabelledDocument;
import org.relmine.core.tag.Example;
import org.relmine.core.tag.TokenFeatures;

/** Works out the features of each word, once for all folds, clusters and tags. */
public final class TokenFeatureMapper
    extends Mapper<
        AvroKey<LabelledDocument>, NullWritable, AvroKey<FeaturedDocument>, NullWritable> {
  private TokenFeatures features;

  @Override
  protected void setup(Context context) {
    features = new TokenFeatures(context.getConfiguration()::get);
  }

  @Override
  protected void map(AvroKey<LabelledDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    context.write(new AvroKey<>(Example.featured(key.datum(), features)), nothing);
  }
}
