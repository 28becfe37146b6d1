package org.relmine.mappers.pmi;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Feature;
import org.relmine.avro.FeatureCounts;
import org.relmine.avro.PatternRow;
import org.relmine.core.vector.RowWeigher;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** Weighs each pattern's counts of one kind into a part of its row. */
public final class WeightMapper
    extends Mapper<AvroKey<FeatureCounts>, NullWritable, LongWritable, AvroValue<PatternRow>> {
  public static final String FEATURES = "relmine.table.features";

  /** Followed by a kind's name: the sum of its counts over all patterns. */
  public static final String TOTAL = "relmine.job.total.";

  private RowWeigher weigher;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    weigher = new RowWeigher(conf::get, kind -> Long.parseLong(conf.get(TOTAL + kind.name())));
    AvroFolders.forEach(conf, SideTables.folder(conf, FEATURES), Feature.class, weigher::add);
  }

  @Override
  protected void map(AvroKey<FeatureCounts> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    PatternRow part = weigher.weigh(key.datum());
    context.write(new LongWritable(part.getPattern()), new AvroValue<>(part));
  }
}
