package org.relmine.core.input;

import java.io.EOFException;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.avro.data.TimeConversions;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableInput;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;
import org.relmine.core.settings.Setting;

/** Reads an Avro file of records in any schema, or of strings. */
public final class AvroReader implements RecordSource {
  private final String file;
  private final long length;
  private final Fields fields;
  private final DataFileReader<Object> records;
  private long number;

  /** The caller closes the input. */
  public AvroReader(String file, SeekableInput in, Setting.Source settings) throws IOException {
    this.file = file;
    length = in.length();
    fields = Fields.of(settings);
    GenericData data = new GenericData();
    data.addLogicalTypeConversion(new TimeConversions.DateConversion());
    data.addLogicalTypeConversion(new TimeConversions.TimestampMillisConversion());
    data.addLogicalTypeConversion(new TimeConversions.TimestampMicrosConversion());
    data.addLogicalTypeConversion(new TimeConversions.LocalTimestampMillisConversion());
    data.addLogicalTypeConversion(new TimeConversions.LocalTimestampMicrosConversion());
    records = new DataFileReader<>(in, new GenericDatumReader<>(null, null, data));
  }

  @Override
  public @Nullable SpecificRecord next() throws IOException {
    if (records.hasNext()) {
      Map<String, ?> record = asMap(records.next());
      return fields.read(record, file, ++number, "fields " + record.keySet());
    }
    // Avro itself takes a file that stops within a block for a whole one.
    if (records.previousSync() < length) {
      throw new EOFException();
    }
    return null;
  }

  private Map<String, ?> asMap(@Nullable Object datum) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    if (datum instanceof GenericRecord record) {
      for (org.apache.avro.Schema.Field field : record.getSchema().getFields()) {
        Object value = record.get(field.pos());
        map.put(field.name(), value instanceof GenericRecord ? asMap(value) : value);
      }
    } else {
      map.put(fields.text(), datum);
    }
    return map;
  }
}
