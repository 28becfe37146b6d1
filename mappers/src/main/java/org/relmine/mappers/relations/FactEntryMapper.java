package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Fact;
import org.relmine.avro.FactEntry;
import org.relmine.core.cluster.Facts;

/** Files each fact under both of its entities. */
public final class FactEntryMapper
    extends Mapper<AvroKey<Fact>, NullWritable, Text, AvroValue<FactEntry>> {
  @Override
  protected void map(AvroKey<Fact> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    Fact fact = key.datum();
    FactEntry entry = Facts.entry(fact);
    context.write(new Text(Facts.term(fact.getX())), new AvroValue<>(entry));
    entry.setEntity(fact.getKey().getY());
    context.write(new Text(Facts.term(fact.getY())), new AvroValue<>(entry));
  }
}
