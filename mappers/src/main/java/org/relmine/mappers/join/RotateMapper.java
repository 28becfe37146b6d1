package org.relmine.mappers.join;

import static org.relmine.core.settings.RunSettings.SEED;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.Rotation;
import org.relmine.core.settings.JoinSettings;
import org.relmine.core.vector.Vectors;
import org.relmine.mappers.io.RoutedOutputFormat;

/** Normalises and rotates each vector, and writes it to the folder of its block. */
public final class RotateMapper
    extends Mapper<AvroKey<PatternVector>, NullWritable, Text, AvroValue<SpecificRecord>> {
  public static final String DIMENSIONS = "relmine.join.task.dimensions";

  private Rotation rotation;
  private int blockSize;
  private String fileName;
  private int block = -1;
  private final Text file = new Text();

  @Override
  protected void setup(Context context) {
    Configuration conf = context.getConfiguration();
    rotation = new Rotation(Integer.parseInt(conf.get(DIMENSIONS)), SEED.from(conf::get));
    blockSize = JoinSettings.BLOCK_SIZE.from(conf::get);
    fileName = RoutedOutputFormat.nameAfter((FileSplit) context.getInputSplit());
  }

  @Override
  protected void map(AvroKey<PatternVector> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    PatternVector vector = key.datum();
    if (vector.getPattern() / blockSize != block) {
      block = vector.getPattern() / blockSize;
      file.set(BlockPairMapper.folder(block) + "/" + fileName);
    }
    context.write(
        file,
        new AvroValue<>(
            new PatternVector(
                vector.getPattern(),
                rotate(vector.getValues()),
                rotate(vector.getInverseValues()),
                vector.getWeight())));
  }

  private ByteBuffer rotate(ByteBuffer values) {
    return Vectors.encode(rotation.unit(Vectors.decode(values)));
  }
}
