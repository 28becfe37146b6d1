package org.relmine.reducers.pmi;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.PatternRow;
import org.relmine.core.vector.MatrixCount;
import org.relmine.core.vector.RowWeigher;
import org.relmine.reducers.table.Records;

/** Puts the parts of a pattern's row together. */
public final class RowReducer
    extends Reducer<LongWritable, AvroValue<PatternRow>, AvroKey<PatternRow>, NullWritable> {

  @Override
  protected void reduce(LongWritable id, Iterable<AvroValue<PatternRow>> values, Context context)
      throws IOException, InterruptedException {
    List<PatternRow> parts = new ArrayList<>();
    values.forEach(part -> parts.add(Records.copy(part.datum())));
    PatternRow row = RowWeigher.combine(parts, context.getConfiguration()::get);
    if (!row.getColumns().isEmpty()) {
      context.getCounter(MatrixCount.ROWS).increment(1);
      context.getCounter(MatrixCount.NON_ZEROS).increment(row.getColumns().size());
      context.write(new AvroKey<>(row), NullWritable.get());
    }
  }
}
