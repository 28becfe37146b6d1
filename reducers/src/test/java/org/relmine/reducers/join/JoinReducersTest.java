package org.relmine.reducers.join;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.junit.Test;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.JoinCount;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.vector.Vectors;
import org.relmine.reducers.AvroReduce;

public class JoinReducersTest {
  @Test
  public void partitionerSendsEachRangeOfIdsToItsBlock() {
    Configuration conf = new Configuration(false);
    conf.set(BlockPartitioner.FIRST_IDS, "3,10,11");
    BlockPartitioner partitioner = new BlockPartitioner();
    partitioner.setConf(conf);
    assertEquals(
        List.of(0, 0, 1, 2, 2),
        Stream.of(3, 9, 10, 11, 500)
            .map(id -> partitioner.getPartition(new IntWritable(id), NullWritable.get(), 3))
            .toList());
  }

  @Test
  public void blockReducerWritesTheVectorUnchanged() throws IOException {
    var driver = ReduceDriver.newReduceDriver(new BlockReducer());
    AvroReduce.serialize(driver.getConfiguration(), PatternVector.class);
    PatternVector vector = Vectors.record(4, List.of(new float[] {1, 0}, new float[] {0, 1}));
    driver
        .withInput(new IntWritable(4), List.of(new AvroValue<>(vector)))
        .withOutput(new AvroKey<>(vector), NullWritable.get())
        .runTest();
  }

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
