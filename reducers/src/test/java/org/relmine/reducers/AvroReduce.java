package org.relmine.reducers;

import static org.mockito.Mockito.when;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.hadoop.io.AvroSerialization;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificData;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.relmine.core.count.Batch;
import org.relmine.core.count.Words;
import org.relmine.core.settings.Setting;

/** An MRUnit driver that can copy any of relmine's records, with shorthand for its input. */
public final class AvroReduce<K, V, K2, V2> {
  private final ReduceDriver<K, V, K2, V2> driver;

  /** The records are those that the reducer reads or writes. */
  public AvroReduce(Reducer<K, V, K2, V2> reducer, Class<?>... records) {
    driver =
        ReduceDriver.newReduceDriver(
            new Reducer<K, V, K2, V2>() {
              @Override
              public void run(Context context) throws IOException, InterruptedException {
                // MRUnit's context belongs to no task.
                when(context.getTaskAttemptID())
                    .thenReturn(TaskAttemptID.forName("attempt_1_0001_r_000003_0"));
                reducer.run(context);
              }
            });
    serialize(driver.getConfiguration(), records);
  }

  /** MRUnit has one schema for input and output, so it is a union. */
  public static void serialize(Configuration conf, Class<?>... records) {
    Schema union =
        Schema.createUnion(Stream.of(records).map(SpecificData.get()::getSchema).toList());
    AvroSerialization.addToConfiguration(conf);
    AvroSerialization.setKeyWriterSchema(conf, union);
    AvroSerialization.setValueWriterSchema(conf, union);
  }

  public static List<LongWritable> counts(long... counts) {
    return LongStream.of(counts).mapToObj(LongWritable::new).toList();
  }

  /** One batch of counted words for each count. */
  public static List<BytesWritable> batches(String words, long... counts) {
    return LongStream.of(counts)
        .mapToObj(
            count -> {
              Batch batch = new Batch();
              batch.add(Words.of(words), count);
              return new BytesWritable(batch.array(), batch.length());
            })
        .toList();
  }

  @SafeVarargs
  public static <T> List<AvroValue<T>> values(T... records) {
    return Stream.of(records).map(AvroValue::new).toList();
  }

  public AvroReduce<K, V, K2, V2> set(Setting<?> setting, Object value) {
    return set(setting.property(), value);
  }

  public AvroReduce<K, V, K2, V2> set(String property, Object value) {
    driver.getConfiguration().set(property, value.toString());
    return this;
  }

  public AvroReduce<K, V, K2, V2> input(K key, List<V> values) {
    driver.addInput(key, values);
    return this;
  }

  public ReduceDriver<K, V, K2, V2> driver() {
    return driver;
  }

  /** Runs the reducer, and gives the records that it wrote as keys. */
  public <T> List<T> records(Class<T> type) throws IOException {
    return driver.run().stream()
        .map(out -> type.cast(((AvroKey<?>) out.getFirst()).datum()))
        .toList();
  }

  public long count(Enum<?> counter) {
    return driver.getCounters().findCounter(counter).getValue();
  }
}
