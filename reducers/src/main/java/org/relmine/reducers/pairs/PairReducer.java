package org.relmine.reducers.pairs;

import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.ints.Int2LongMaps;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.EntityPair;
import org.relmine.core.phrase.PairStripes;
import org.relmine.core.settings.PairSettings;
import org.relmine.reducers.table.Frequency;

/**
 * Keeps the pairs that meet in enough sentences. Memory: a count for each partner of one entity.
 */
public final class PairReducer
    extends Reducer<IntWritable, BytesWritable, AvroKey<EntityPair>, NullWritable> {
  private Frequency cutOff;

  @Override
  protected void setup(Context context) {
    cutOff = new Frequency(PairSettings.MIN_COUNT, context);
  }

  @Override
  protected void reduce(IntWritable entity, Iterable<BytesWritable> stripes, Context context)
      throws IOException, InterruptedException {
    Int2LongOpenHashMap counts = new Int2LongOpenHashMap();
    for (BytesWritable stripe : stripes) {
      PairStripes.addUp(stripe.getBytes(), stripe.getLength(), counts);
    }
    for (Int2LongMap.Entry partner : Int2LongMaps.fastIterable(counts)) {
      if (cutOff.keeps(partner.getLongValue())) {
        context.write(
            new AvroKey<>(
                new EntityPair(partner.getLongValue(), entity.get(), partner.getIntKey(), 0)),
            NullWritable.get());
      }
    }
  }
}
