package org.relmine.mappers.count;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Cell;
import org.relmine.avro.FeatureCounts;
import org.relmine.core.settings.CountSettings;
import org.relmine.core.sketch.Nominees;
import org.relmine.core.vector.Features;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.PartialCounts;
import org.relmine.mappers.io.SideTables;

/** Counts cells and row totals exactly: all of them, or in a recount those nominated. */
public final class CellMapper extends FeatureMapper<AvroKey<Cell>, LongWritable> {
  public static final String NOMINEES = "relmine.table.nominees";
  public static final String NOMINEE_COUNT = "relmine.job.nominees";

  private @Nullable Nominees nominees;
  private PartialCounts<Cell> counts;

  @Override
  protected void setup(Context context) throws IOException {
    super.setup(context);
    Configuration conf = context.getConfiguration();
    if (CountSettings.METHOD.from(conf::get) == CountSettings.Method.RECOUNT) {
      nominees = new Nominees(Long.parseLong(conf.get(NOMINEE_COUNT)));
      AvroFolders.forEach(
          conf, SideTables.folder(conf, NOMINEES), FeatureCounts.class, nominees::add);
    }
    counts =
        new PartialCounts<>((cell, n) -> context.write(new AvroKey<>(cell), new LongWritable(n)));
  }

  @Override
  protected void count(long row, long feature, Context context)
      throws IOException, InterruptedException {
    if (nominees == null || nominees.hasRow(row)) {
      counts.add(new Cell(row, Features.TOTAL), 1);
      if (nominees == null || nominees.mayHave(row, feature)) {
        counts.add(new Cell(row, feature), 1);
      }
    }
  }

  @Override
  protected void cleanup(Context context) throws IOException, InterruptedException {
    counts.flush();
  }
}
