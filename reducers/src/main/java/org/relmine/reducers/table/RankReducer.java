package org.relmine.reducers.table;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.specific.SpecificRecordBase;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Numbers records in their schema's sort order, best first, and keeps them up to a cap. That makes
 * a table which tasks can hold in memory, with ids that do not depend on how work was split.
 */
public final class RankReducer
    extends Reducer<
        AvroKey<SpecificRecordBase>, NullWritable, AvroKey<SpecificRecordBase>, NullWritable> {
  public static final String CAP = "relmine.rank.cap";

  /** How the records fared. */
  public enum Count {
    KEPT,
    OVER_CAP
  }

  private int cap;
  private int kept;

  @Override
  protected void setup(Context context) {
    cap = context.getConfiguration().getInt(CAP, Integer.MAX_VALUE);
  }

  @Override
  protected void reduce(
      AvroKey<SpecificRecordBase> key, Iterable<NullWritable> nothing, Context context)
      throws IOException, InterruptedException {
    if (kept == cap) {
      context.getCounter(Count.OVER_CAP).increment(1);
      return;
    }
    key.datum().put("id", kept++);
    context.write(key, NullWritable.get());
  }

  @Override
  protected void cleanup(Context context) {
    context.getCounter(Count.KEPT).increment(kept);
  }
}
