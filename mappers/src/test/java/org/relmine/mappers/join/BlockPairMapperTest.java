package org.relmine.mappers.join;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.avro.Neighbour;
import org.relmine.avro.Neighbours;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.JoinCount;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.vector.Vectors;
import org.relmine.mappers.AvroMap;
import org.relmine.mappers.io.AvroFolders;

public class BlockPairMapperTest {
  private static final float[] EAST = {1, 0};
  private static final float[] NORTH_EAST = {0.6f, 0.8f};
  private static final float[] NORTH = {0, 1};

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final MapDriver<LongWritable, Text, IntWritable, AvroValue<Neighbours>> driver =
      new MapDriver<>();
  private final Configuration conf = driver.getConfiguration();

  @Before
  public void writeBlocks() throws IOException {
    AvroMap.serialize(conf, Neighbours.class);
    conf.setInt(JoinSettings.BLOCK_SIZE.property(), 4);
    conf.setInt(BlockPairMapper.SCREEN_WIDTH, 2);
    conf.setDouble(BlockPairMapper.SCREEN_CUTOFF, 0.49);
    conf.setDouble(JoinSettings.THRESHOLD.property(), 0.5);
    write(
        Vectors.record(1, List.of(EAST, EAST)),
        Vectors.record(2, List.of(NORTH_EAST, NORTH_EAST)),
        Vectors.record(7, List.of(NORTH, EAST)));
  }

  @Test
  public void topPairsListsTheBestUnderBothPatternsInTheBetterOrder() throws IOException {
    conf.setInt(JoinSettings.TOP.property(), 1);
    assertEquals(
        List.of(list(1, 7, true, 1), list(2, 7, false, 0.8f), list(7, 1, true, 1)),
        run(new TopPairsMapper(), "0\t1"));
    assertEquals(2, count(JoinCount.PAIRS));
  }

  @Test
  public void aBlockWithItselfGivesEachPairOnceAndATieIsNotInverse() throws IOException {
    assertEquals(List.of(list(1, 2, false, 0.6f)), run(new AllPairsMapper(), "0\t0"));
  }

  @Test
  public void auditCountsWhatTheScreenLost() throws IOException {
    conf.setDouble(BlockPairMapper.SCREEN_CUTOFF, 0.9);
    conf.setDouble(BlockPairMapper.AUDIT_SHARE, 1);
    assertEquals(List.of(list(1, 7, true, 1)), run(new AllPairsMapper(), "0\t1"));
    assertEquals(2, count(JoinCount.AUDITED_PAIRS));
    assertEquals(1, count(JoinCount.AUDITED_PAIRS_FOUND));
  }

  private List<Neighbours> run(BlockPairMapper mapper, String line) throws IOException {
    var output = driver.withMapper(mapper).withInput(new LongWritable(), new Text(line)).run();
    output.forEach(
        pair -> assertEquals(pair.getFirst().get(), pair.getSecond().datum().getPattern()));
    return output.stream()
        .map(pair -> pair.getSecond().datum())
        .sorted(Comparator.comparingInt(Neighbours::getPattern))
        .toList();
  }

  private long count(JoinCount counter) {
    return driver.getCounters().findCounter(counter).getValue();
  }

  private static Neighbours list(int pattern, int other, boolean inverse, float cosine) {
    return new Neighbours(pattern, List.of(new Neighbour(other, inverse, cosine, cosine)));
  }

  private void write(PatternVector... vectors) throws IOException {
    Path file = new Path(folder.getRoot().toURI() + "/part.avro");
    new VectorFile(file, false, 2).putIn(conf);
    try (DataFileWriter<PatternVector> out = AvroFolders.create(conf, file, PatternVector.class)) {
      for (PatternVector vector : vectors) {
        out.append(vector);
      }
    }
  }
}
