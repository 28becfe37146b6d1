package org.relmine.mappers.relations;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Mapper;
import org.relmine.avro.Fact;
import org.relmine.avro.FactKey;
import org.relmine.avro.Mention;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.cluster.Evidence;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.curate.EntityFilter;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.entities.EntityTexts;
import org.relmine.mappers.io.SideTables;

/** Turns each distinct sentence into the facts that it states, each of them once. */
public final class FactMapper
    extends Mapper<AvroKey<SentenceMentions>, NullWritable, AvroKey<FactKey>, AvroValue<Fact>> {

  private RelationIndex relations;
  private EntityTexts entities;
  private EntityFilter filter;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    entities = EntityTexts.load(conf, SideTables.folder(conf, EntityTable.FOLDER));
    relations = RelationTable.load(conf);
    filter = RelationTable.entityFilter(conf);
  }

  @Override
  protected void map(AvroKey<SentenceMentions> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    SentenceMentions sentence = key.datum();
    Map<FactKey, Fact> facts = new LinkedHashMap<>();
    for (Mention mention : sentence.getMentions()) {
      RelationIndex.Statement statement = relations.find(mention).orElse(null);
      if (statement != null) {
        Fact fact =
            new Fact(
                statement.fact(),
                statement.name(),
                entities.get(statement.fact().getX()),
                entities.get(statement.fact().getY()),
                1L,
                statement.confidence(),
                sentence.getDocument(),
                Evidence.text(sentence),
                Evidence.spans(sentence, mention, statement.inverse()),
                List.of());
        facts.merge(fact.getKey(), fact, BinaryOperator.minBy(Evidence.BEST_FIRST));
      }
    }
    for (Fact fact : facts.values()) {
      if (filter.admits(fact.getX(), fact.getY())) {
        context.write(new AvroKey<>(fact.getKey()), new AvroValue<>(fact));
      }
    }
  }
}
