package org.relmine.reducers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.Settlement;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.Ballot;

/** Writes what an entity pair's vague facts mean, where the votes settle it. */
public final class VoteReducer
    extends Reducer<LongWritable, AvroValue<Vote>, AvroKey<Settlement>, NullWritable> {
  @Override
  protected void reduce(LongWritable pair, Iterable<AvroValue<Vote>> votes, Context context)
      throws IOException, InterruptedException {
    Ballot ballot = new Ballot();
    votes.forEach(vote -> ballot.add(vote.datum()));
    for (Settlement settlement : ballot.results()) {
      context.write(new AvroKey<>(settlement), NullWritable.get());
    }
  }
}
