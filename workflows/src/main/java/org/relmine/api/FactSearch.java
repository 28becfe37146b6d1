package org.relmine.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.MinMaxPriorityQueue;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.relmine.avro.Entity;
import org.relmine.avro.Fact;
import org.relmine.avro.FactEntry;
import org.relmine.avro.FactKey;
import org.relmine.core.InputException;
import org.relmine.core.Suggestions;
import org.relmine.core.cluster.Facts;
import org.relmine.core.parse.japanese.Scripts;
import org.relmine.workflows.entities.EntitiesStage;
import org.relmine.workflows.relations.FactIndex;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.Result;

/** Finds facts by relation or entity. Memory: the facts asked for, and a count per near name. */
final class FactSearch {
  private static final int LONGER_NAMES = 5;

  /**
   * A mistyped name is looked for among those whose last word starts with as many right letters.
   */
  private static final int TRUSTED_LETTERS = 3;

  private final Result result;

  FactSearch(Result result) throws IOException {
    FactIndex.require(result);
    this.result = result;
  }

  static Map<Integer, String> texts(Result result, Collection<Integer> entities)
      throws IOException {
    Map<Integer, String> texts = new HashMap<>();
    result.forEachWith(
        EntitiesStage.ENTITIES,
        Entity::getId,
        entities,
        entity -> texts.put(entity.getId(), entity.getText()));
    return texts;
  }

  FactList of(int relation, int top) throws IOException {
    Queue<Fact> best =
        MinMaxPriorityQueue.orderedBy(Facts.STRONGEST_FACT_FIRST).maximumSize(top).create();
    AtomicLong total = new AtomicLong();
    result.forEachWith(
        RelationsStage.FACTS,
        fact -> fact.getKey().getRelation(),
        List.of(relation),
        fact -> {
          total.incrementAndGet();
          best.add(fact);
        });
    return new FactList(total.get(), ranked(best), List.of());
  }

  /** A surname stands for the full name if there is only one. */
  FactList about(String name, IntPredicate relations, int top) throws IOException {
    String term = Facts.term(name);
    if (term.isEmpty()) {
      throw new InputException("the entity's name is empty", "give a name");
    }
    List<String> longer =
        names(
                Scripts.isJapanese(term.codePointAt(0)) ? term : term + ' ',
                entries -> entries.subList(0, Math.min(entries.size(), LONGER_NAMES + 1)))
            .stream()
            .filter(other -> !Facts.term(other).equals(term))
            .limit(LONGER_NAMES)
            .toList();
    Queue<FactEntry> best =
        MinMaxPriorityQueue.orderedBy(Facts.STRONGEST_FIRST).maximumSize(top).create();
    Multiset<Boolean> wanted = TreeMultiset.create();
    filedUnder(
        term,
        entry -> {
          boolean fits = relations.test(entry.getFact().getRelation());
          wanted.add(fits);
          if (fits) {
            best.add(entry);
          }
        });
    if (!wanted.isEmpty()) {
      return new FactList(wanted.count(true), fetch(best), longer);
    }
    if (longer.size() == 1) {
      return about(longer.get(0), relations, top);
    }
    throw new InputException(
        "no fact is about '" + name + "'",
        Suggestions.remedy(
            longer.isEmpty() ? spelledAlike(term) : longer,
            "list the entities with 'relmine export DIR entities'"));
  }

  /** The facts that hold between two entities, in either order. */
  List<StatedFact> between(String one, String other) throws IOException {
    Set<FactKey> ofOne = new TreeSet<>(Facts.BY_KEY);
    filedUnder(Facts.term(one), entry -> ofOne.add(entry.getFact()));
    List<FactEntry> ofBoth = new ArrayList<>();
    filedUnder(
        Facts.term(other),
        entry -> {
          if (ofOne.contains(entry.getFact())) {
            ofBoth.add(entry);
          }
        });
    return fetch(ofBoth);
  }

  private void filedUnder(String term, Consumer<FactEntry> action) throws IOException {
    result.forEachIn(FactIndex.BY_ENTITY, List.of(entry -> compare(entry.getTerm(), term)), action);
  }

  private List<String> spelledAlike(String term) throws IOException {
    int trusted = Math.min(TRUSTED_LETTERS, (term.codePointCount(0, term.length()) + 1) / 2);
    return names(
        term.substring(0, term.offsetByCodePoints(0, trusted)),
        terms -> Suggestions.nearest(term, terms));
  }

  /**
   * The entities of the chosen terms. The choice is among those with the prefix, most facts first.
   */
  private List<String> names(String prefix, UnaryOperator<List<String>> choice) throws IOException {
    Multiset<String> terms = TreeMultiset.create();
    Map<String, Integer> entities = new HashMap<>();
    result.forEachIn(
        FactIndex.BY_ENTITY,
        List.of(entry -> entry.getTerm().startsWith(prefix) ? 0 : compare(entry.getTerm(), prefix)),
        entry -> {
          terms.add(entry.getTerm());
          entities.merge(entry.getTerm(), entry.getEntity(), Math::min);
        });
    List<Integer> chosen =
        choice.apply(Multisets.copyHighestCountFirst(terms).elementSet().asList()).stream()
            .map(entities::get)
            .toList();
    return chosen.stream().map(texts(result, chosen)::get).toList();
  }

  private List<StatedFact> fetch(Collection<FactEntry> entries) throws IOException {
    List<Fact> facts = new ArrayList<>();
    result.forEachIn(
        RelationsStage.FACTS,
        entries.stream()
            .map(FactEntry::getFact)
            .distinct()
            .sorted(Facts.BY_KEY)
            .<ToIntFunction<Fact>>map(key -> fact -> Facts.BY_KEY.compare(fact.getKey(), key))
            .toList(),
        facts::add);
    return ranked(facts);
  }

  private static List<StatedFact> ranked(Collection<Fact> facts) {
    return facts.stream().sorted(Facts.STRONGEST_FACT_FIRST).map(StatedFact::of).toList();
  }

  /** The order of Hadoop's Text, in which the terms were sorted. */
  private static int compare(String term, String other) {
    return Arrays.compareUnsigned(term.getBytes(UTF_8), other.getBytes(UTF_8));
  }
}
