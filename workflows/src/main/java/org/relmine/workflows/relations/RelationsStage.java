package org.relmine.workflows.relations;

import static org.relmine.core.settings.RelationSettings.THRESHOLD;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.ChangeKind;
import org.relmine.avro.CurationRule;
import org.relmine.avro.Fact;
import org.relmine.avro.FactKey;
import org.relmine.avro.Merge;
import org.relmine.avro.Overlap;
import org.relmine.avro.PatternNode;
import org.relmine.avro.RelationChange;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.Settlement;
import org.relmine.avro.Sighting;
import org.relmine.avro.Vote;
import org.relmine.core.cluster.Changes;
import org.relmine.core.cluster.RelationCount;
import org.relmine.core.cluster.RelationIndex;
import org.relmine.core.cluster.RelationMerger;
import org.relmine.core.cluster.StableIds;
import org.relmine.core.settings.CutOffs;
import org.relmine.core.settings.RelationSettings;
import org.relmine.mappers.entities.EntityTable;
import org.relmine.mappers.io.AvroFolders;
import org.relmine.mappers.pairs.PairTable;
import org.relmine.mappers.relations.FactMapper;
import org.relmine.mappers.relations.OverlapMapper;
import org.relmine.mappers.relations.PatternNodeMapper;
import org.relmine.mappers.relations.RelationTable;
import org.relmine.mappers.relations.SightingMapper;
import org.relmine.mappers.relations.VoteMapper;
import org.relmine.reducers.relations.FactReducer;
import org.relmine.reducers.relations.MergeReducer;
import org.relmine.reducers.relations.RelationReducer;
import org.relmine.reducers.relations.SightingReducer;
import org.relmine.reducers.relations.VoteReducer;
import org.relmine.reducers.table.RankReducer;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.graph.DeclaredStage;
import org.relmine.workflows.graph.JobBuilder;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.join.JoinStage;
import org.relmine.workflows.join.Methods;
import org.relmine.workflows.pairs.PairsStage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.patterns.PatternsStage;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** Groups similar patterns into named relations, and lists each relation's facts. */
public final class RelationsStage extends DeclaredStage {
  public static final String NAME = "relations";
  public static final Table<RelationPattern> RELATIONS =
      new Table<>(NAME, "relations", RelationPattern.class);
  public static final Table<Settlement> SETTLEMENTS =
      new Table<>(NAME, "settlements", Settlement.class);
  public static final Table<Fact> FACTS = new Table<>(NAME, "facts", Fact.class);

  /** Empty for a batch. */
  public static final Table<RelationChange> CHANGES =
      new Table<>(NAME, "changes", RelationChange.class);

  private final @Nullable History history;

  /** Read once, so that the stage applies the very rules that its fingerprint covers. */
  private List<CurationRule> rules = List.of();

  /** A batch has no history. */
  public RelationsStage(@Nullable History history) {
    super(
        NAME,
        List.of(
            ParseStage.NAME,
            EntitiesStage.NAME,
            PairsStage.NAME,
            PatternsStage.NAME,
            JoinStage.NEIGHBOURS.stage()),
        List.of(
            RELATIONS,
            SETTLEMENTS,
            FACTS,
            CHANGES,
            Curation.RULES,
            Curation.HIDDEN,
            FactIndex.BY_ENTITY,
            FactIndex.SIZES),
        RelationSettings.ALL);
    this.history = history;
  }

  @Override
  public String externalInputs(Configuration conf) throws IOException {
    rules = Curation.read(conf, conf::getRaw);
    return history == null
        ? rules.toString()
        : rules.toString()
            + history.night()
            + " after "
            + history.previous().map(night -> night.manifest(NAME).fingerprint());
  }

  @Override
  public void run(StageContext context) throws IOException {
    long patterns = context.inputs().manifest(PatternsStage.NAME).count(RankReducer.Count.KEPT);
    context.settle(THRESHOLD, Methods.relationsThreshold(context.inputs(), patterns));
    context.settle(
        RelationSettings.OVERLAP, CutOffs.overlap(ParseStage.sentences(context), patterns));
    Path clustered = context.temporary("clustered");
    context
        .job("cluster")
        .read(PatternsStage.PATTERNS, JoinStage.NEIGHBOURS)
        .map(PatternNodeMapper.class)
        .shuffle(IntWritable.class, PatternNode.class)
        .reduceInOne(RelationReducer.class)
        .write(RelationPattern.class, clustered)
        .run();
    List<RelationPattern> members =
        AvroFolders.readAll(context.conf(), clustered, RelationPattern.class);
    if (context.get(RelationSettings.OVERLAP) < 1) {
      mergeOverlapping(members, clustered, context);
    }
    Curation.apply(rules, members, context);
    context.write(CHANGES, history == null ? List.of() : follow(history, members, context));
    context.write(RELATIONS, members);
    overFrequentPairs(context, "settle", context.output(RELATIONS))
        .with(RelationTable.HIDDEN, context.output(Curation.HIDDEN))
        .map(VoteMapper.class)
        .shuffle(LongWritable.class, Vote.class)
        .reduce(VoteReducer.class)
        .write(SETTLEMENTS)
        .run();
    context
        .job("facts")
        .read(PatternsStage.DISTINCT)
        .with(EntityTable.FOLDER, EntitiesStage.ENTITIES)
        .with(RelationTable.RELATIONS, context.output(RELATIONS))
        .with(RelationTable.SETTLEMENTS, context.output(SETTLEMENTS))
        .with(RelationTable.HIDDEN, context.output(Curation.HIDDEN))
        .with(RelationTable.RULES, context.output(Curation.RULES))
        .map(FactMapper.class)
        .shuffle(FactKey.class, Fact.class)
        .reduce(FactReducer.class)
        .write(FACTS)
        .run();
    FactIndex.build(context);
  }

  private static void mergeOverlapping(
      List<RelationPattern> members, Path clustered, StageContext context) throws IOException {
    Path overlaps = context.temporary("overlaps");
    Path merged = context.temporary("merges");
    overFrequentPairs(context, "overlap", clustered)
        .map(SightingMapper.class)
        .shuffle(LongWritable.class, Sighting.class)
        .reduce(SightingReducer.class)
        .write(Overlap.class, overlaps)
        .run();
    context
        .job("merge")
        .read(Overlap.class, overlaps)
        .map(OverlapMapper.class)
        .shuffle(LongWritable.class, Overlap.class)
        .reduceInOne(MergeReducer.class)
        .write(Merge.class, merged)
        .run();
    List<Merge> merges = AvroFolders.readAll(context.conf(), merged, Merge.class);
    RelationMerger.apply(merges, members);
    context.add(RelationCount.RELATIONS, -merges.size());
    context.add(RelationCount.REWORDINGS, merges.size());
  }

  private static JobBuilder overFrequentPairs(StageContext context, String name, Path relations)
      throws IOException {
    return context
        .job(name)
        .read(PatternsStage.DISTINCT)
        .with(PairTable.FOLDER, PairsStage.PAIRS)
        .with(RelationTable.RELATIONS, relations);
  }

  /** What turns the mentions of a result into facts. */
  public static RelationIndex index(Result result) throws IOException {
    RelationIndex index = new RelationIndex();
    result.forEach(RELATIONS, index::add);
    result.forEach(SETTLEMENTS, index::add);
    if (!Curation.rules(result).isEmpty()) {
      result.forEach(Curation.HIDDEN, index::add);
    }
    return index;
  }

  /** Gives the members their lasting ids, and lists what changed since the night before. */
  private static List<RelationChange> follow(
      History history, List<RelationPattern> members, StageContext context) throws IOException {
    StableIds ids = new StableIds(members);
    for (Result source : history.sourcesOfIds()) {
      ids.inheritFrom(source.readAll(RELATIONS));
    }
    context.add(RelationCount.HIGHEST_ID, ids.apply(history.highestId()));
    List<RelationChange> changes = Changes.between(history.baseline(), members);
    changes.forEach(change -> context.add(change.getKind(), 1));
    return changes;
  }

  @Override
  public String summary(Manifest manifest) {
    String changes =
        manifest.count(RelationCount.HIGHEST_ID) == 0
            ? ""
            : Summaries.format(
                "; since the night before, %,d appeared, %,d grew, %,d shrank and %,d went",
                manifest.count(ChangeKind.APPEARED),
                manifest.count(ChangeKind.GREW),
                manifest.count(ChangeKind.SHRANK),
                manifest.count(ChangeKind.WENT));
    return Summaries.format(
            "%,d relations with %,d further wordings at %s=%s; %,d facts; left out %,d below"
                + " %s=%s, and %,d negated or hypothetical patterns",
            manifest.count(RelationCount.RELATIONS),
            manifest.count(RelationCount.REWORDINGS),
            THRESHOLD.key(),
            manifest.setting(THRESHOLD),
            manifest.count(RelationCount.FACTS),
            manifest.count(RelationCount.DOUBTFUL_FACTS),
            RelationSettings.MIN_CONFIDENCE.key(),
            RelationSettings.MIN_CONFIDENCE.text(manifest.settings()::get),
            manifest.count(RelationCount.UNASSERTED_PATTERNS))
        + (manifest.count(RelationCount.RULES) == 0
            ? ""
            : Summaries.format(
                "; %,d curation rules, %,d of them with an unknown wording",
                manifest.count(RelationCount.RULES), manifest.count(RelationCount.UNMATCHED_RULES)))
        + changes;
  }
}
