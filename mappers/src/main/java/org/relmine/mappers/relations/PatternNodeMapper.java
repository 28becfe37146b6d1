package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Neighbours;
import org.relmine.avro.Pattern;
import org.relmine.avro.PatternNode;

/** Brings each {@link Pattern} together with its {@link Neighbours}, in the order of their ids. */
public final class PatternNodeMapper
    extends Mapper<AvroKey<SpecificRecord>, NullWritable, IntWritable, AvroValue<PatternNode>> {
  @Override
  protected void map(AvroKey<SpecificRecord> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    SpecificRecord part = key.datum();
    int id = part instanceof Pattern pattern ? pattern.getId() : ((Neighbours) part).getPattern();
    context.write(new IntWritable(id), new AvroValue<>(new PatternNode(part)));
  }
}
