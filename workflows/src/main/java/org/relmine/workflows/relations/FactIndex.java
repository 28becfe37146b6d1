package org.relmine.workflows.relations;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.relmine.avro.Fact;
import org.relmine.avro.FactEntry;
import org.relmine.avro.RelationSize;
import org.relmine.core.InputException;
import org.relmine.mappers.relations.FactEntryMapper;
import org.relmine.mappers.relations.RelationSizeMapper;
import org.relmine.reducers.relations.FactEntryReducer;
import org.relmine.reducers.relations.RelationSizeReducer;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;
import org.relmine.workflows.store.Table;

/** The two tables that spare a query from reading all the facts. */
public final class FactIndex {
  public static final Table<FactEntry> BY_ENTITY =
      new Table<>(RelationsStage.NAME, "by-entity", FactEntry.class);
  public static final Table<RelationSize> SIZES =
      new Table<>(RelationsStage.NAME, "sizes", RelationSize.class);

  private FactIndex() {}

  static void build(StageContext context) throws IOException {
    context
        .job("sizes")
        .read(Fact.class, context.output(RelationsStage.FACTS))
        .map(RelationSizeMapper.class)
        .shuffle(IntWritable.class, RelationSize.class)
        .reduceInOne(RelationSizeReducer.class)
        .write(SIZES)
        .run();
    context
        .job("index")
        .read(Fact.class, context.output(RelationsStage.FACTS))
        .map(FactEntryMapper.class)
        .shuffle(Text.class, FactEntry.class)
        .reduce(FactEntryReducer.class)
        .write(BY_ENTITY)
        .run();
  }

  /** Refuses a result that was stored without these tables. */
  public static void require(Result result) throws IOException {
    if (!result.has(SIZES)) {
      throw new InputException(
          PathNames.of(result.root()) + " was written by an earlier relmine and has no index",
          "repeat the run or submit command that made it");
    }
  }

  /** The relations that have facts, the one with most first. */
  public static List<RelationSize> sizes(Result result) throws IOException {
    require(result);
    List<RelationSize> sizes = result.readAll(SIZES);
    sizes.sort(Comparator.comparingLong(size -> -size.getFacts()));
    return sizes;
  }
}
