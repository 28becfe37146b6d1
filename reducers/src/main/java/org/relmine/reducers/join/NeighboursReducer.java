package org.relmine.reducers.join;

import static org.relmine.core.settings.JoinSettings.TOP;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Neighbours;
import org.relmine.core.join.JoinCount;
import org.relmine.core.join.TopNeighbours;

/** Merges the lists that the block pairs found for a pattern, and keeps the best. */
public final class NeighboursReducer
    extends Reducer<IntWritable, AvroValue<Neighbours>, AvroKey<Neighbours>, NullWritable> {
  private int top;

  @Override
  protected void setup(Context context) {
    top = TOP.from(context.getConfiguration()::get);
  }

  @Override
  protected void reduce(IntWritable pattern, Iterable<AvroValue<Neighbours>> lists, Context context)
      throws IOException, InterruptedException {
    TopNeighbours best = new TopNeighbours(top);
    lists.forEach(list -> list.datum().getNeighbours().forEach(best::offer));
    context.write(new AvroKey<>(best.of(pattern.get())), NullWritable.get());
    context.getCounter(JoinCount.PATTERNS_WITH_NEIGHBOURS).increment(1);
  }
}
