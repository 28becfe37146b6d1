package org.relmine.mappers.svd;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.mahout.math.DenseVector;
import org.apache.mahout.math.Vector;
import org.apache.mahout.math.VectorWritable;
import org.apache.mahout.math.hadoop.stochasticsvd.Omega;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.BasisRow;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.svd.ColumnBlock;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.io.AvroFolders;

public class SvdMappersTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void withoutAQrTheBasisIsTheSeededProjection() throws IOException {
    var driver = MapDriver.newMapDriver(new BasisMapper());
    AvroMap.serialize(driver.getConfiguration(), BasisRow.class);
    driver.getConfiguration().setInt(BasisMapper.WIDTH, 2);
    driver.getConfiguration().setInt(RunSettings.SEED.property(), 5);
    BasisRow row =
        driver
            .withInput(
                new LongWritable(9), new VectorWritable(new DenseVector(new double[] {0, 3})))
            .run()
            .get(0)
            .getFirst()
            .datum();
    Omega omega = new Omega(5, 2);
    assertEquals(row(9, 1, 3, 3 * omega.getQuick(1, 0), 3 * omega.getQuick(1, 1)), row);
  }

  @Test
  public void aBlockSumsOnlyItsOwnColumns() throws IOException {
    assertEquals(Map.of(4, new DenseVector(new double[] {2 + 15, 4 + 18})), block(false));
  }

  @Test
  public void theLastRoundGivesTheLowerTriangleOfTheProducts() throws IOException {
    assertEquals(Map.of(0, new DenseVector(new double[] {17 * 17, 17 * 22, 22 * 22})), block(true));
  }

  private Map<Integer, Vector> block(boolean isLast) throws IOException {
    var driver = MapDriver.newMapDriver(new ColumnBlockMapper());
    Configuration conf = driver.getConfiguration();
    conf.setInt(BasisMapper.WIDTH, 2);
    conf.setBoolean(ColumnBlockMapper.IS_LAST, isLast);
    conf.set(ColumnBlockMapper.ROWS, folder.getRoot().toURI().toString());
    try (var out =
        AvroFolders.<BasisRow>create(
            conf, new Path(folder.getRoot() + "/part.avro"), BasisRow.class)) {
      for (BasisRow row :
          List.of(row(0, 4, 2, 1, 2), row(1, 5, 7, 3, 4), row(2, 4, 3, 5, 6), row(3, 2, 1, 1, 1))) {
        out.append(row);
      }
    }
    return driver.withInput(new LongWritable(), new Text("3\t5")).run().stream()
        .collect(Collectors.toMap(out -> out.getFirst().get(), out -> out.getSecond().get()));
  }

  private static BasisRow row(long pattern, int column, double weight, double... basis) {
    return new BasisRow(pattern, ColumnBlock.encode(basis), List.of(column), List.of(weight));
  }
}
