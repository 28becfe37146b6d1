package org.relmine.workflows.relations;

import static org.relmine.core.settings.RelationSettings.THRESHOLD;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.relmine.avro.Fact;
import org.relmine.avro.FactKey;
import org.relmine.avro.PatternNode;
import org.relmine.avro.RelationPattern;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.settings.CutOffs;
import org.relmine.core.settings.RelationSettings;
import org.relmine.core.settings.Setting;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.relations.FactMapper;
import org.relmine.mappers.relations.PatternNodeMapper;
import org.relmine.reducers.relations.FactReducer;
import org.relmine.reducers.relations.RelationReducer;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Table;

/** Groups similar patterns into named relations, and lists each relation's facts. */
public final class RelationsStage implements Stage {
  public static final String NAME = "relations";
  public static final Table<RelationPattern> RELATIONS =
      new Table<>(NAME, "relations", RelationPattern.class);
  public static final Table<Fact> FACTS = new Table<>(NAME, "facts", Fact.class);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<String> inputs() {
    return List.of(EntitiesStage.NAME, PatternsStage.NAME, JoinStage.NEIGHBOURS.stage());
  }

  @Override
  public List<Table<?>> outputs() {
    return List.of(RELATIONS, FACTS);
  }

  @Override
  public List<Setting<?>> settings() {
    return RelationSettings.ALL;
  }

  @Override
  public void run(StageContext context) throws IOException {
    long patterns = context.inputs().manifest(PatternsStage.NAME).count(RankReducer.Count.KEPT);
    context.settle(THRESHOLD, CutOffs.relations(patterns));
    context
        .job("cluster")
        .read(PatternsStage.PATTERNS, JoinStage.NEIGHBOURS)
        .map(PatternNodeMapper.class)
        .shuffle(IntWritable.class, PatternNode.class)
        .reduceInOne(RelationReducer.class)
        .write(RELATIONS)
        .run();
    context
        .job("facts")
        .read(PatternsStage.DISTINCT)
        .with(EntityTable.FOLDER, context.inputs().folder(EntitiesStage.ENTITIES))
        .with(FactMapper.RELATIONS, context.output(RELATIONS))
        .map(FactMapper.class)
        .shuffle(FactKey.class, Fact.class)
        .reduce(FactReducer.class)
        .write(FACTS)
        .run();
  }

  @Override
  public String summary(Manifest manifest) {
    return Summaries.format(
        "%,d relations with %,d further wordings at %s=%s; %,d facts; left out %,d negated or"
            + " hypothetical patterns",
        manifest.count(RelationCount.RELATIONS),
        manifest.count(RelationCount.REWORDINGS),
        THRESHOLD.key(),
        manifest.setting(THRESHOLD),
        manifest.count(RelationCount.FACTS),
        manifest.count(RelationCount.UNASSERTED_PATTERNS));
  }
}
