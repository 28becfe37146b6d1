package org.relmine.mappers.relations;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.FactKey;
import org.relmine.avro.Mention;
import org.relmine.avro.SentenceMentions;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.Ballot;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.phrase.PairKeys;
import org.relmine.mappers.pairs.PairTable;

/** Brings each vague fact about a frequent pair together with the precise ones that imply it. */
public final class VoteMapper
    extends Mapper<AvroKey<SentenceMentions>, NullWritable, AvroKey<FactKey>, AvroValue<Vote>> {
  private RelationIndex relations;
  private LongSet frequentPairs;

  @Override
  protected void setup(Context context) throws IOException {
    relations = RelationTable.load(context.getConfiguration());
    frequentPairs = PairTable.load(context.getConfiguration());
  }

  @Override
  protected void map(AvroKey<SentenceMentions> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    List<Map.Entry<FactKey, Vote>> votes = new ArrayList<>();
    for (Mention mention : key.datum().getMentions()) {
      if (frequentPairs.contains(
          PairKeys.of(mention.getX().getEntity(), mention.getY().getEntity()))) {
        relations
            .find(mention)
            .ifPresent(
                statement ->
                    Ballot.cast(
                        statement, relations, (vague, vote) -> votes.add(Map.entry(vague, vote))));
      }
    }
    for (Map.Entry<FactKey, Vote> vote : votes) {
      context.write(new AvroKey<>(vote.getKey()), new AvroValue<>(vote.getValue()));
    }
  }
}
