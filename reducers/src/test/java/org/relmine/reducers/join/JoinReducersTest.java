package org.relmine.reducers.join;

import java.io.IOException;
import java.util.List;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.Test;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.core.join.JoinCount;
import org.relmine.core.settings.JoinSettings;
import org.relmine.reducers.AvroReduce;

public class JoinReducersTest {
  @Test
  public void neighboursReducerKeepsTheBestByCosineThenId() throws IOException {
    var driver = ReduceDriver.newReduceDriver(new NeighboursReducer());
    AvroReduce.serialize(driver.getConfiguration(), Neighbours.class);
    driver.getConfiguration().setInt(JoinSettings.TOP.property(), 2);
    Neighbour best = new Neighbour(8, true, 0.9f, 0.9f);
    Neighbour tiedLow = new Neighbour(2, false, 0.5f, 0.5f);
    Neighbour tiedHigh = new Neighbour(6, false, 0.5f, 0.5f);
    Neighbour worst = new Neighbour(1, false, 0.4f, 0.4f);
    driver
        .withInput(
            new IntWritable(4),
            List.of(new AvroValue<>(list(tiedHigh, worst)), new AvroValue<>(list(best, tiedLow))))
        .withOutput(new AvroKey<>(list(best, tiedLow)), NullWritable.get())
        .withCounter(JoinCount.PATTERNS_WITH_NEIGHBOURS, 1)
        .runTest();
  }

  private static Neighbours list(Neighbour... neighbours) {
    return new Neighbours(4, List.of(neighbours));
  }
}
