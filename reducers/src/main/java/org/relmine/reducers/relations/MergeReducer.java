package org.relmine.reducers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Merge;
import org.relmine.avro.Overlap;
import org.relmine.core.cluster.RelationMerger;
import org.relmine.core.settings.RelationSettings;

/** Sums the overlaps and says which relations merge. It must be its job's only reducer. */
public final class MergeReducer
    extends Reducer<LongWritable, AvroValue<Overlap>, AvroKey<Merge>, NullWritable> {
  private RelationMerger merger;

  @Override
  protected void setup(Context context) {
    merger = new RelationMerger(RelationSettings.OVERLAP.from(context.getConfiguration()::get));
  }

  @Override
  protected void reduce(LongWritable key, Iterable<AvroValue<Overlap>> parts, Context context) {
    Overlap sum = new Overlap();
    for (AvroValue<Overlap> value : parts) {
      Overlap part = value.datum();
      sum =
          new Overlap(
              part.getLater(),
              part.getEarlier(),
              sum.getApart() + part.getApart(),
              sum.getTogether() + part.getTogether());
    }
    merger.add(sum);
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    for (Merge merge : merger.merges()) {
      context.write(new AvroKey<>(merge), NullWritable.get());
    }
  }
}
