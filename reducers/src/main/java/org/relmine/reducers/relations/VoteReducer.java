package org.relmine.reducers.relations;

import java.io.IOException;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;
import org.relmine.avro.FactKey;
import org.relmine.avro.Settlement;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.Ballot;
import org.relmine.reducers.table.Records;

/** Writes what a vague fact means, if the votes settle it. */
public final class VoteReducer
    extends Reducer<AvroKey<FactKey>, AvroValue<Vote>, AvroKey<Settlement>, NullWritable> {
  @Override
  protected void reduce(AvroKey<FactKey> vague, Iterable<AvroValue<Vote>> votes, Context context)
      throws IOException, InterruptedException {
    Ballot ballot = new Ballot(Records.copy(vague.datum()));
    votes.forEach(vote -> ballot.add(vote.datum()));
    Optional<Settlement> result = ballot.result();
    if (result.isPresent()) {
      context.write(new AvroKey<>(result.get()), NullWritable.get());
    }
  }
}
