package org.relmine.mappers.svd;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.mahout.math.DenseVector;
import org.apache.mahout.math.VectorWritable;
import org.relmine.avro.BasisRow;
import org.relmine.core.svd.ColumnBlock;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/**
 * Works out the range of B's columns that a line names, from all the rows. It writes them as Mahout
 * does, or in the last round only their share of B times its transpose. Mahout's own job shuffles a
 * dense row for each weight of the matrix, unless all the columns fit one record.
 */
public final class ColumnBlockMapper
    extends Mapper<LongWritable, Text, IntWritable, VectorWritable> {
  public static final String ROWS = "relmine.svd.task.rows";
  public static final String IS_LAST = "relmine.svd.task.last";

  @Override
  protected void map(LongWritable offset, Text line, Context context)
      throws IOException, InterruptedException {
    Configuration conf = context.getConfiguration();
    String[] range = line.toString().split("\t", 2);
    ColumnBlock block =
        new ColumnBlock(
            Integer.parseInt(range[0]),
            Integer.parseInt(range[1]),
            Integer.parseInt(conf.get(BasisMapper.WIDTH)));
    AvroFolders.forEach(conf, SideTables.folder(conf, ROWS), BasisRow.class, block::add);
    if (conf.getBoolean(IS_LAST, false)) {
      write(0, block.gram(), context);
      return;
    }
    for (Int2ObjectMap.Entry<double[]> column : block.columns().int2ObjectEntrySet()) {
      write(column.getIntKey(), column.getValue(), context);
    }
  }

  private void write(int key, double[] values, Context context)
      throws IOException, InterruptedException {
    context.write(new IntWritable(key), new VectorWritable(new DenseVector(values, true)));
  }
}
