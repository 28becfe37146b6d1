package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Fact;
import org.relmine.avro.RelationSize;
import org.relmine.core.cluster.Facts;

/** Counts the facts of each relation, which stand together in a file. */
public final class RelationSizeMapper
    extends Mapper<AvroKey<Fact>, NullWritable, IntWritable, AvroValue<RelationSize>> {
  private final IntWritable relation = new IntWritable();
  private @Nullable RelationSize size;

  @Override
  protected void map(AvroKey<Fact> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    Fact fact = key.datum();
    if (fact.getKey().getRelation() != relation.get()) {
      cleanup(context);
      relation.set(fact.getKey().getRelation());
    }
    RelationSize one = new RelationSize(1L, Facts.entry(fact), fact.getX(), fact.getY());
    size = size == null ? one : Facts.sum(size, one);
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    if (size != null) {
      context.write(relation, new AvroValue<>(size));
      size = null;
    }
  }
}
