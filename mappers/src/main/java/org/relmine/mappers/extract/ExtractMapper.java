package org.relmine.mappers.extract;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Extraction;
import org.relmine.avro.ParsedDocument;
import org.relmine.core.extract.ExtractCount;
import org.relmine.core.extract.Extractor;
import org.relmine.core.settings.ExtractSettings;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.text.StoredParses;
import org.relmine.mappers.io.RoutedOutputFormat;

/** Writes the facts of each parsed document, in text order. */
public final class ExtractMapper
    extends Mapper<AvroKey<ParsedDocument>, NullWritable, Text, AvroValue<SpecificRecord>> {
  private Extractor extractor;
  private Text file;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    extractor =
        new Extractor(
            ModelTables.load(conf)
                .with(
                    RelationSettings.MIN_CONFIDENCE,
                    ExtractSettings.MIN_CONFIDENCE.from(conf::get)));
    file = RoutedOutputFormat.inInputOrder(context);
  }

  @Override
  protected void map(AvroKey<ParsedDocument> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (Extraction found :
        extractor.extract(key.datum().getId(), StoredParses.unpack(key.datum()))) {
      context.write(file, new AvroValue<>(found));
      context.getCounter(ExtractCount.EXTRACTED_FACTS).increment(1);
    }
  }
}
