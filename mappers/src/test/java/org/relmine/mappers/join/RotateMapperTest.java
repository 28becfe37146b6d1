package org.relmine.mappers.join;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.junit.Test;
import org.relmine.avro.PatternVector;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;
import org.relmine.mappers.AvroMap;

public class RotateMapperTest {
  @Test
  public void givesUnitVectorsWithTheSameCosine() throws IOException {
    PatternVector rotated = map(new float[] {3, 4, 0}, new float[] {0, 7, 0});
    float[] direct = Vectors.decode(rotated.getValues());
    assertEquals(1, Vectors.squaredLength(direct), 1e-6);
    assertEquals(
        0.8, Kernels.FASTEST.dot(direct, Vectors.decode(rotated.getInverseValues()), 3), 1e-6);
  }

  @Test
  public void leavesZeroVectorsAndMissingInversesAsTheyAre() throws IOException {
    PatternVector rotated = map(new float[3]);
    assertEquals(0, Vectors.squaredLength(Vectors.decode(rotated.getValues())), 0);
    assertFalse(rotated.getInverseValues().hasRemaining());
  }

  private static PatternVector map(float[]... orders) throws IOException {
    var driver = MapDriver.newMapDriver(new RotateMapper());
    Configuration conf = driver.getConfiguration();
    AvroMap.serialize(conf, PatternVector.class);
    conf.setInt(RotateMapper.DIMENSIONS, 3);
    conf.setInt(JoinSettings.BLOCK_SIZE.property(), 4);
    driver.setMapInputPath(new org.apache.hadoop.fs.Path("/svd/part.avro"));
    var output =
        driver
            .withInput(new AvroKey<>(Vectors.record(9, List.of(orders))), NullWritable.get())
            .run();
    assertEquals(1, output.size());
    assertEquals("0000000002/part-000000000000", output.get(0).getFirst().toString());
    return (PatternVector) output.get(0).getSecond().datum();
  }
}
