package org.relmine.reducers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Overlap;
import org.relmine.avro.Sighting;
import org.relmine.core.cluster.PairOverlaps;

/** Writes what one entity pair adds to the overlaps of its relations. */
public final class SightingReducer
    extends Reducer<LongWritable, AvroValue<Sighting>, AvroKey<Overlap>, NullWritable> {
  @Override
  protected void reduce(LongWritable pair, Iterable<AvroValue<Sighting>> sightings, Context context)
      throws IOException, InterruptedException {
    PairOverlaps seen = new PairOverlaps();
    sightings.forEach(sighting -> seen.add(sighting.datum()));
    for (Overlap overlap : seen.overlaps()) {
      context.write(new AvroKey<>(overlap), NullWritable.get());
    }
  }
}
