package org.relmine.mappers;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.hadoop.io.AvroSerialization;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroWrapper;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.settings.Setting;
import org.relmine.mappers.io.AvroFolders;

/** An MRUnit driver that can copy any of relmine's records, with shorthand for side tables. */
public final class AvroMap<T, K, V> {
  private final MapDriver<AvroKey<T>, NullWritable, K, V> driver;

  /** The records are those that the mapper reads or writes. */
  public AvroMap(Mapper<AvroKey<T>, NullWritable, K, V> mapper, Class<?>... records) {
    driver = MapDriver.newMapDriver(mapper);
    driver.setMapInputPath(new Path("/read/partition/documents/000001.avro"));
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

  public AvroMap<T, K, V> set(Setting<?> setting, Object value) {
    return set(setting.property(), value);
  }

  public AvroMap<T, K, V> set(String property, Object value) {
    driver.getConfiguration().set(property, value.toString());
    return this;
  }

  /** Writes a side table, and names it under the property. */
  public AvroMap<T, K, V> table(String property, TemporaryFolder parent, SpecificRecord... records)
      throws IOException {
    Path folder = new Path(parent.newFolder().toURI());
    if (records.length > 0) {
      try (DataFileWriter<SpecificRecord> out =
          AvroFolders.create(
              driver.getConfiguration(), new Path(folder, "part.avro"), records[0].getClass())) {
        for (SpecificRecord record : records) {
          out.append(record);
        }
      }
    }
    return set(property, folder);
  }

  /** Runs the mapper, and gives its keys and values as plain records, strings and numbers. */
  @SafeVarargs
  public final List<Map.Entry<Object, Object>> run(T... input) throws IOException {
    for (T record : input) {
      driver.addInput(new AvroKey<>(record), NullWritable.get());
    }
    return driver.run().stream()
        .map(out -> Map.entry(plain(out.getFirst()), plain(out.getSecond())))
        .toList();
  }

  /** The same, for a mapper that should write each key once, in any order. */
  @SafeVarargs
  public final Map<Object, Object> runToMap(T... input) throws IOException {
    return run(input).stream().collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  public long count(Enum<?> counter) {
    return driver.getCounters().findCounter(counter).getValue();
  }

  private static Object plain(Object written) {
    if (written instanceof AvroWrapper<?> wrapper) {
      return wrapper.datum();
    }
    if (written instanceof LongWritable number) {
      return number.get();
    }
    if (written instanceof IntWritable number) {
      return number.get();
    }
    return written instanceof Text ? written.toString() : written;
  }
}
