package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.FactKey;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.Ballot;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.phrase.PairKeys;

/** Brings together all that is stated of an entity pair. */
public final class VoteMapper extends FrequentPairMapper<LongWritable, AvroValue<Vote>> {
  @Override
  protected void read(RelationIndex.Statement statement, String document, Context context)
      throws IOException, InterruptedException {
    FactKey fact = statement.fact();
    context.write(
        new LongWritable(PairKeys.of(fact.getX(), fact.getY())),
        new AvroValue<>(Ballot.vote(statement, relations().leader(fact.getRelation()))));
  }
}
