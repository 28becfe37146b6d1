package org.relmine.mappers.relations;

import java.io.IOException;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.LongWritable;
import org.relmine.avro.FactKey;
import org.relmine.avro.Sighting;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.pattern.PairVotes;
import org.relmine.core.pattern.Phrasings;
import org.relmine.core.phrase.PairKeys;
import org.relmine.core.text.Digests;

/** Brings together the precise relations that each entity pair firmly stands in. */
public final class SightingMapper extends FrequentPairMapper<LongWritable, AvroValue<Sighting>> {
  @Override
  protected void read(RelationIndex.Statement statement, String document, Context context)
      throws IOException, InterruptedException {
    FactKey fact = statement.fact();
    String cue = relations().leader(fact.getRelation()).getCue();
    if (statement.confidence() >= PairVotes.FIRM && !Phrasings.isVague(cue)) {
      context.write(
          new LongWritable(PairKeys.of(fact.getX(), fact.getY())),
          new AvroValue<>(
              new Sighting(
                  fact.getX() < fact.getY() ? fact.getRelation() : -fact.getRelation(),
                  Digests.of(document),
                  Phrasings.isRole(cue))));
    }
  }
}
