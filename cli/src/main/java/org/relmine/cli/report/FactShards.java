package org.relmine.cli.report;

import com.google.common.collect.MinMaxPriorityQueue;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.relmine.api.Relation;
import org.relmine.avro.Fact;
import org.relmine.core.cluster.Facts;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/**
 * Numbers the report's facts, by relation and then the strongest first, and writes them in small
 * files. Memory: one relation's share of the facts, and the names in all of them.
 */
final class FactShards {
  static final int SIZE = 250;

  private final ReportFolder files;
  private final int quota;
  private final Map<Integer, Integer> firstNumbers = new HashMap<>();
  private final Queue<Fact> relationsBest;
  private final List<List<Object>> shard = new ArrayList<>();
  private final Int2IntMap nameNumbers = new Int2IntOpenHashMap();
  private final List<String> names = new ArrayList<>();

  /** For each fact, the numbers of its X and Y among the names. */
  private final IntArrayList arguments = new IntArrayList();

  FactShards(List<Relation> relations, int mostFacts, ReportFolder files) {
    this.files = files;
    relations.forEach(relation -> firstNumbers.put(relation.relation(), 0));
    quota = quota(relations, mostFacts);
    relationsBest =
        MinMaxPriorityQueue.orderedBy(Facts.STRONGEST_FACT_FIRST).maximumSize(quota).create();
  }

  /** The most facts per relation that keeps the total, given the relations by falling size. */
  private static int quota(List<Relation> relations, int mostFacts) {
    long left = mostFacts;
    for (int larger = relations.size(); larger > 0; larger--) {
      long size = relations.get(larger - 1).facts();
      if (size * larger > left) {
        return (int) Math.max(1, left / larger);
      }
      left -= size;
    }
    return mostFacts;
  }

  void write(Result result) throws IOException {
    result.merge(
        RelationsStage.FACTS,
        Comparator.comparing(Fact::getKey, Facts.BY_KEY),
        fact -> {
          int relation = fact.getKey().getRelation();
          if (!relationsBest.isEmpty()
              && relationsBest.element().getKey().getRelation() != relation) {
            endRelation();
          }
          if (firstNumbers.containsKey(relation)) {
            firstNumbers.put(relation, count());
            relationsBest.add(fact);
          }
        });
    endRelation();
    endShard();
    files.writeData("names", Map.of("names", names, "arguments", arguments.toIntArray()));
  }

  int count() {
    return arguments.size() / 2;
  }

  int first(Relation relation) {
    return firstNumbers.getOrDefault(relation.relation(), 0);
  }

  long held(Relation relation) {
    return Math.min(quota, relation.facts());
  }

  private void endRelation() throws IOException {
    while (!relationsBest.isEmpty()) {
      Fact fact = relationsBest.remove();
      arguments.add(number(fact.getKey().getX(), fact.getX()));
      arguments.add(number(fact.getKey().getY(), fact.getY()));
      shard.add(
          List.of(
              fact.getX(),
              fact.getY(),
              fact.getCount(),
              Math.round(100 * fact.getConfidence()),
              Facts.quotes(fact).stream()
                  .map(quote -> List.of(quote.getDocument(), quote.getSentence(), quote.getSpans()))
                  .toList()));
      if (shard.size() == SIZE) {
        endShard();
      }
    }
  }

  private void endShard() throws IOException {
    if (!shard.isEmpty()) {
      files.writeData("facts-" + (count() - 1) / SIZE, shard);
      shard.clear();
    }
  }

  private int number(int entity, String text) {
    if (!nameNumbers.containsKey(entity)) {
      nameNumbers.put(entity, names.size());
      names.add(text);
    }
    return nameNumbers.get(entity);
  }
}
