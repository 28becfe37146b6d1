package org.relmine.reducers.phrases;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.core.count.Batch;
import org.relmine.core.count.Groups;
import org.relmine.core.count.WordCounts;
import org.relmine.core.count.Words;

/** Sums the counted words of each of the {@link Groups}. Memory: the sums of two groups. */
public abstract class GroupReducer<T>
    extends Reducer<IntWritable, BytesWritable, AvroKey<T>, NullWritable> {
  private final WordCounts words = new WordCounts();
  private final WordCounts bigrams = new WordCounts();

  protected abstract void write(int group, WordCounts sums, Context context)
      throws IOException, InterruptedException;

  /** The count of a word in the present bucket. */
  protected final long countOf(Words word) {
    return words.countOf(word);
  }

  @Override
  protected final void reduce(IntWritable group, Iterable<BytesWritable> batches, Context context)
      throws IOException, InterruptedException {
    WordCounts sums = Groups.holdsWords(group.get()) ? words : bigrams;
    sums.clear();
    for (BytesWritable batch : batches) {
      Batch.forEach(ByteBuffer.wrap(batch.getBytes(), 0, batch.getLength()), sums::add);
    }
    write(group.get(), sums, context);
  }
}
