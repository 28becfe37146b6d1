package org.relmine.reducers.count;

import java.io.IOException;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Cell;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.SketchCount;
import org.relmine.core.sketch.Sketches;
import org.relmine.core.sketch.TopCounts;
import org.relmine.core.vector.Features;
import org.relmine.reducers.table.SumReducer;

/** Gathers each row's top features from exact cells, which come after the row's total. */
public final class CellReducer extends SumReducer<AvroKey<Cell>, FeatureCounts> {
  private record Row(long number, long total, TopCounts kept) {}

  private int counters;
  private int top;
  private boolean recount;
  private @Nullable Row row;

  @Override
  protected void setup(Context context) {
    Configuration conf = context.getConfiguration();
    counters = CountSettings.COUNTERS.from(conf::get);
    top = CountSettings.TOP.from(conf::get);
    recount = CountSettings.METHOD.from(conf::get) == CountSettings.Method.RECOUNT;
  }

  @Override
  protected Optional<FeatureCounts> toRecord(AvroKey<Cell> key, long sum, Context context) {
    Cell cell = key.datum();
    if (cell.getFeature() == Features.TOTAL) {
      Optional<FeatureCounts> finished = finishRow(context);
      row = new Row(cell.getRow(), sum, new TopCounts(top));
      return finished;
    }
    if (row != null && (!recount || Sketches.survivesEveryOrder(sum, row.total(), counters))) {
      row.kept().offer(cell.getFeature(), sum);
    }
    return Optional.empty();
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    Optional<FeatureCounts> last = finishRow(context);
    if (last.isPresent()) {
      context.write(new AvroKey<>(last.get()), NullWritable.get());
    }
  }

  private Optional<FeatureCounts> finishRow(Context context) {
    if (row == null) {
      return Optional.empty();
    }
    FeatureCounts record = row.kept().toRecord(row.number(), row.total(), 0);
    context.getCounter(SketchCount.CELLS).increment(record.getFeatures().size());
    return Optional.of(record);
  }
}
