package org.relmine.mappers.relations;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.util.Optional;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Mention;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.phrase.PairKeys;
import org.relmine.mappers.pairs.PairTable;

/** Hands a subclass each statement about a frequent entity pair. */
public abstract class FrequentPairMapper<K, V>
    extends Mapper<AvroKey<SentenceMentions>, NullWritable, K, V> {
  private RelationIndex relations;
  private LongSet frequentPairs;

  protected abstract void read(RelationIndex.Statement statement, String document, Context context)
      throws IOException, InterruptedException;

  protected RelationIndex relations() {
    return relations;
  }

  @Override
  protected void setup(Context context) throws IOException {
    relations = RelationTable.load(context.getConfiguration());
    frequentPairs = PairTable.load(context.getConfiguration());
  }

  @Override
  protected final void map(AvroKey<SentenceMentions> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    for (Mention mention : key.datum().getMentions()) {
      if (frequentPairs.contains(
          PairKeys.of(mention.getX().getEntity(), mention.getY().getEntity()))) {
        Optional<RelationIndex.Statement> statement = relations.find(mention);
        if (statement.isPresent()) {
          read(statement.get(), key.datum().getDocument(), context);
        }
      }
    }
  }
}
