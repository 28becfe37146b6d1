package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Overlap;
import org.relmine.core.cluster.RelationMerger;

/** Sorts the overlaps as {@link RelationMerger} needs them. */
public final class OverlapMapper
    extends Mapper<AvroKey<Overlap>, NullWritable, LongWritable, AvroValue<Overlap>> {
  @Override
  protected void map(AvroKey<Overlap> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    context.write(
        new LongWritable(RelationMerger.sortKey(key.datum())), new AvroValue<>(key.datum()));
  }
}
