package org.relmine.mappers.parse;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BinaryComparable;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.core.InputException;
import org.relmine.core.input.Encoding;
import org.relmine.core.input.Limits;
import org.relmine.core.input.Lines;
import org.relmine.core.input.RecordSource;

/** Reads a SequenceFile whose keys are ids and whose values are texts. */
final class SequenceRecords implements RecordSource, Closeable {
  private static final Map<String, Supplier<Writable>> TYPES =
      Map.of(
          Text.class.getName(), Text::new,
          BytesWritable.class.getName(), BytesWritable::new,
          LongWritable.class.getName(), LongWritable::new,
          IntWritable.class.getName(), IntWritable::new,
          NullWritable.class.getName(), NullWritable::get);

  private final String file;
  private final SequenceFile.Reader records;
  private final Writable key;
  private final Writable value;
  private final Encoding encoding;
  private long number;

  /** The encoding is that of values that are bytes. A Text is UTF-8. */
  SequenceRecords(Configuration conf, Path path, Encoding ofBytes) throws IOException {
    file = path.toUri().getPath();
    records = new SequenceFile.Reader(conf, SequenceFile.Reader.file(path));
    Supplier<Writable> keys = TYPES.get(records.getKeyClassName());
    value = TYPES.getOrDefault(records.getValueClassName(), NullWritable::get).get();
    if (keys == null || !(value instanceof BinaryComparable)) {
      records.close();
      throw new InputException(
          file + " maps " + records.getKeyClassName() + " to " + records.getValueClassName(),
          "give keys of text, numbers or nothing, and values of Text or BytesWritable");
    }
    key = keys.get();
    encoding = value instanceof Text ? Encoding.DEFAULT : ofBytes;
  }

  @Override
  public @Nullable SpecificRecord next() throws IOException {
    if (!records.next(key, value)) {
      return null;
    }
    number++;
    BinaryComparable content = (BinaryComparable) value;
    ByteBuffer bytes =
        ByteBuffer.wrap(
            content.getBytes(), 0, Math.min(content.getLength(), Limits.RECORD_SIZE + 1));
    String text = encoding.decode(bytes);
    Optional<String> fault = encoding.fault(bytes, text);
    if (fault.isPresent()) {
      return Lines.reject(file, number, fault.get(), text);
    }
    String id = key instanceof NullWritable || key instanceof BytesWritable ? "" : key.toString();
    return new Document(id.isEmpty() ? file + ":" + number : id, text, null, null);
  }

  @Override
  public void close() throws IOException {
    records.close();
  }
}
