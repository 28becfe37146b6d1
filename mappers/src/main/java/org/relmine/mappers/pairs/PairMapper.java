package org.relmine.mappers.pairs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.SentenceEntities;
import org.relmine.core.phrase.PairStripes;
import org.relmine.core.settings.PairSettings;

/** Counts each pair of entities in a distinct sentence that has enough names. */
public final class PairMapper
    extends Mapper<AvroKey<SentenceEntities>, NullWritable, IntWritable, BytesWritable> {
  private int namesNeeded;
  private PairStripes counts;

  @Override
  protected void setup(Context context) {
    namesNeeded = PairSettings.NAMES.from(context.getConfiguration()::get);
    counts =
        new PairStripes(
            (entity, stripe, length) ->
                context.write(new IntWritable(entity), new BytesWritable(stripe, length)));
  }

  @Override
  protected void map(AvroKey<SentenceEntities> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    List<Integer> ids = new ArrayList<>(key.datum().getNames());
    int names = ids.size();
    ids.addAll(key.datum().getOthers());
    for (int i = 0; i < ids.size(); i++) {
      for (int j = i + 1; j < ids.size(); j++) {
        if ((i < names ? 1 : 0) + (j < names ? 1 : 0) >= namesNeeded) {
          counts.add(ids.get(i), ids.get(j));
        }
      }
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    counts.flush();
  }
}
