package org.relmine.mappers.phrases;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.RunBatch;
import org.relmine.core.count.Batch;
import org.relmine.core.count.Groups;
import org.relmine.core.count.WordCounts;
import org.relmine.core.count.Words;

/** Sums what a subclass counts in each noun run, and emits the sums by {@link Groups}. */
public abstract class NounRunMapper
    extends Mapper<AvroKey<RunBatch>, NullWritable, IntWritable, BytesWritable> {
  /** Few enough to stay in the processor's cache, and enough for the frequent words. */
  private static final int MAX_ENTRIES = 1 << 17;

  protected final WordCounts counts = new WordCounts();
  protected Groups groups;

  protected abstract void count(Words run, long count);

  /** Counts the words as one text, and returns its digest. */
  protected final long add(Words words, long count) {
    long digest = words.digest();
    counts.add(groups.ofWord(digest), words, digest, count);
    return digest;
  }

  @Override
  protected void setup(Context context) throws IOException {
    groups = new Groups(context.getConfiguration().getInt(Groups.BUCKETS, 1));
  }

  @Override
  protected final void map(AvroKey<RunBatch> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    Batch.forEach(key.datum().getEntries(), this::count);
    if (counts.size() >= MAX_ENTRIES) {
      cleanup(context);
    }
  }

  @Override
  protected final void cleanup(Context context) throws IOException, InterruptedException {
    counts.flush(
        (group, sums) ->
            context.write(new IntWritable(group), new BytesWritable(sums.array(), sums.length())));
  }
}
