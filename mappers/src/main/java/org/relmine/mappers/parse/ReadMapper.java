package org.relmine.mappers.parse;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Document;
import org.relmine.avro.InputBatch;
import org.relmine.core.input.Slice;
import org.relmine.core.text.ParseCount;

/**
 * Copies input files into splittable Avro documents, and sets bad records aside. Reading is a
 * hundred times faster than parsing, so after it even one gzip file keeps every core busy.
 */
public final class ReadMapper
    extends Mapper<AvroKey<InputBatch>, NullWritable, Text, AvroValue<SpecificRecord>> {
  @Override
  protected void map(AvroKey<InputBatch> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    InputBatch batch = key.datum();
    String name = PartitionFiles.name(batch);
    Slice slice = new Slice(batch.getStart(), batch.getEnd());
    Text documents = PartitionFiles.route(batch.getPartition(), PartitionFiles.DOCUMENTS, name);
    Text rejected = PartitionFiles.route(batch.getPartition(), PartitionFiles.REJECTED, name);
    for (String file : batch.getFiles()) {
      try (InputRecords records =
          new InputRecords(context.getConfiguration(), new Path(file), slice)) {
        while (records.hasNext()) {
          SpecificRecord record = records.next();
          boolean good = record instanceof Document;
          context.write(good ? documents : rejected, new AvroValue<>(record));
          context.getCounter(good ? ParseCount.DOCUMENTS : ParseCount.BAD_RECORDS).increment(1);
          if (record instanceof Document document) {
            context
                .getCounter(ParseCount.GOOD_RECORDS)
                .increment(records.format().records(document).count());
          }
        }
        context.getCounter(ParseCount.LINES).increment(records.lineCount());
      }
    }
    PartitionFiles.writeTallies(context, batch.getPartition(), name);
  }
}
