package org.relmine.mappers.join;

import static org.relmine.core.settings.RunSettings.SEED;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.PatternVector;
import org.relmine.core.join.Rotation;
import org.relmine.core.vector.Vectors;

/** Normalises and rotates each vector, and keys it by pattern id. */
public final class RotateMapper
    extends Mapper<AvroKey<PatternVector>, NullWritable, IntWritable, AvroValue<PatternVector>> {
  public static final String DIMENSIONS = "relmine.join.task.dimensions";

  private Rotation rotation;

  @Override
  protected void setup(Context context) {
    Configuration conf = context.getConfiguration();
    rotation = new Rotation(Integer.parseInt(conf.get(DIMENSIONS)), SEED.from(conf::get));
  }

  @Override
  protected void map(AvroKey<PatternVector> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    PatternVector vector = key.datum();
    PatternVector rotated =
        new PatternVector(
            vector.getPattern(),
            rotate(vector.getValues()),
            rotate(vector.getInverseValues()),
            vector.getWeight());
    context.write(new IntWritable(vector.getPattern()), new AvroValue<>(rotated));
  }

  private ByteBuffer rotate(ByteBuffer values) {
    return Vectors.encode(rotation.unit(Vectors.decode(values)));
  }
}
