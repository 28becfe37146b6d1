package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.relmine.avro.FactKey;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.Ballot;
import org.relmine.core.cluster.RelationIndex;

/** Brings each vague fact together with the precise ones that imply it. */
public final class VoteMapper extends FrequentPairMapper<AvroKey<FactKey>, AvroValue<Vote>> {
  @Override
  protected void read(RelationIndex.Statement statement, String document, Context context)
      throws IOException, InterruptedException {
    RelationPattern leader = relations().leader(statement.fact().getRelation());
    Vote vote = new Vote(statement.fact(), statement.confidence(), leader.getCount());
    for (FactKey vague : Ballot.openTo(statement, leader)) {
      context.write(new AvroKey<>(vague), new AvroValue<>(vote));
    }
  }
}
