package org.relmine.mappers.relations;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
import org.relmine.avro.RelationPattern;
import org.relmine.avro.SentenceMentions;
import org.relmine.core.cluster.Evidence;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.entities.EntityTexts;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.io.SideTables;

/** Turns each distinct sentence into the facts that it states, each of them once. */
public final class FactMapper
    extends Mapper<AvroKey<SentenceMentions>, NullWritable, AvroKey<FactKey>, AvroValue<Fact>> {
  public static final String RELATIONS = "relmine.table.relations";

  private final Map<String, RelationPattern> byKey = new HashMap<>();
  private EntityTexts entities;

  @Override
  protected void setup(Context context) throws IOException {
    Configuration conf = context.getConfiguration();
    entities = EntityTexts.load(conf, SideTables.folder(conf, EntityTable.FOLDER));
    AvroFolders.forEach(
        conf,
        SideTables.folder(conf, RELATIONS),
        RelationPattern.class,
        member -> byKey.put(member.getKey(), member));
  }

  @Override
  protected void map(AvroKey<SentenceMentions> key, NullWritable nothing, Context context)
      throws IOException, InterruptedException {
    SentenceMentions sentence = key.datum();
    Map<FactKey, Fact> facts = new LinkedHashMap<>();
    for (Mention mention : sentence.getMentions()) {
      RelationPattern member = byKey.get(mention.getPhrasing().getKey());
      if (member != null) {
        int x = (member.getInverse() ? mention.getY() : mention.getX()).getEntity();
        int y = (member.getInverse() ? mention.getX() : mention.getY()).getEntity();
        Fact fact =
            new Fact(
                new FactKey(member.getRelation(), x, y),
                member.getName(),
                entities.get(x),
                entities.get(y),
                1L,
                Evidence.ofSentence(member.getFit()),
                sentence.getDocument(),
                sentence.getSentence());
        facts.merge(fact.getKey(), fact, BinaryOperator.minBy(Evidence.BEST_FIRST));
      }
    }
    for (Fact fact : facts.values()) {
      context.write(new AvroKey<>(fact.getKey()), new AvroValue<>(fact));
    }
  }
}
