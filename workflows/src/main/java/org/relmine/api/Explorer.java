package org.relmine.api;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.CurationVerb;
import org.relmine.avro.Document;
import org.relmine.avro.RelationPattern;
import org.relmine.avro.RelationSize;
import org.relmine.core.InputException;
import org.relmine.core.Suggestions;
import org.relmine.core.extract.Diagnosis;
import org.relmine.core.extract.Extractor;
import org.relmine.core.extract.Model;
import org.relmine.core.parse.Language;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.text.DocumentParser;
import org.relmine.workflows.extract.Models;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.local.ResultFolders;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.relations.FactIndex;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Publications;
import org.relmine.workflows.store.Result;

/**
 * Queries a finished result, and applies it to new text. It keeps no file open, and reads each
 * table when it is first needed. Threads may share one.
 *
 * <p>A wording is given as users read it, in any tense and in either argument order: "X wrote Y".
 * One that is unknown, like any other fault of the caller's, is an {@link InputException} whose
 * message offers near ones.
 */
public final class Explorer {
  /** The most items that one answer holds. */
  public static final int MAX_TOP = 1_000_000;

  private final Result result;
  private @Nullable PatternSearch patterns;
  private @Nullable List<Relation> relations;
  private @Nullable Model model;

  public Explorer(Result result) {
    this.result = result;
  }

  /** The latest result in an output folder, here or on the cluster that the class path names. */
  public static Explorer open(String folder) throws IOException {
    return new Explorer(publications(folder).latest());
  }

  /** One night of a nightly output. */
  public static Explorer open(String folder, LocalDate night) throws IOException {
    return new Explorer(publications(folder).of(night));
  }

  private static Publications publications(String folder) throws IOException {
    return ResultFolders.locate(PathNames.parse(folder), LocalRunner::newConfiguration)
        .publications();
  }

  /** The wordings that are most like this one. */
  public Similar similar(String wording, int top) throws IOException {
    return patterns().similar(wording, checked(top));
  }

  /** The entity pairs, and what else, that make two wordings alike. */
  public Likeness compare(String wording, String other, int top) throws IOException {
    return patterns().compare(wording, other, checked(top));
  }

  /** Every relation, the one with most facts first. */
  public synchronized List<Relation> relations() throws IOException {
    if (relations == null) {
      Map<Integer, RelationSize> sizes =
          Maps.uniqueIndex(
              FactIndex.sizes(result), size -> size.getExample().getFact().getRelation());
      Map<Integer, List<RelationPattern>> members = new HashMap<>();
      result.forEach(
          RelationsStage.RELATIONS,
          member ->
              members.computeIfAbsent(member.getRelation(), id -> new ArrayList<>()).add(member));
      relations =
          members.values().stream()
              .map(own -> describe(own, sizes.get(own.get(0).getRelation())))
              .sorted(
                  Comparator.comparingLong((Relation relation) -> -relation.facts())
                      .thenComparingInt(Relation::relation))
              .toList();
    }
    return relations;
  }

  private static Relation describe(List<RelationPattern> members, @Nullable RelationSize size) {
    return new Relation(
        members.get(0).getRelation(),
        members.get(0).getName(),
        size == null ? 0 : size.getFacts(),
        size == null ? List.of() : List.of(size.getX(), size.getY()),
        members.stream()
            .map(m -> new Relation.Wording(m.getWording(), m.getCount(), m.getFit()))
            .toList());
  }

  /** The relation with this id, curated name or wording. */
  public Relation relation(String relation) throws IOException {
    int id = idOf(relation);
    return relations().stream().filter(any -> any.relation() == id).findAny().orElseThrow();
  }

  /** Whether the text is a wording, a relation's id or a name that curation gave. */
  public boolean namesRelation(String text) throws IOException {
    return Wordings.namesBoth(text) || Ints.tryParse(text.strip()) != null || isCuratedName(text);
  }

  /** The strongest facts of the relation with this id, curated name or wording. */
  public FactList facts(String relation, int top) throws IOException {
    return new FactSearch(result).of(idOf(relation), checked(top));
  }

  /** The strongest facts that have this entity as their X or Y. Letter case does not count. */
  public FactList factsAbout(String entity, int top) throws IOException {
    return new FactSearch(result).about(entity, any -> true, checked(top));
  }

  /** The same within one relation. */
  public FactList factsAbout(String entity, String relation, int top) throws IOException {
    int id = idOf(relation);
    return new FactSearch(result).about(entity, any -> any == id, checked(top));
  }

  /** The facts that new text states, each with its one sentence, in text order. */
  public List<StatedFact> extract(String text) throws IOException {
    Document document = document(text);
    return new Extractor(model())
        .extract("", new DocumentParser(result).parse(document, dropped -> {})).stream()
            .map(StatedFact::of)
            .toList();
  }

  /** Why each sentence of the text gives a fact, or gives none. */
  public List<Verdict> explain(String text) throws IOException {
    Document document = document(text);
    FactSearch facts = new FactSearch(result);
    List<Verdict> verdicts = new ArrayList<>();
    for (Diagnosis.Outcome found : new Diagnosis(model()).of(document)) {
      verdicts.add(
          new Verdict(
              found.sentence(),
              found.x(),
              found.y(),
              found.pattern(),
              found.fact(),
              found.reason(),
              found.x().isEmpty() ? List.of() : facts.between(found.x(), found.y())));
    }
    return verdicts;
  }

  private Document document(String text) {
    if (ParseSettings.LANGUAGE.from(result) == Language.OTHER) {
      throw new InputException(
          "this result's language has no parser",
          "give parsed files to 'relmine extract DIR --input'");
    }
    return new Document("", text, null, null);
  }

  private int idOf(String relation) throws IOException {
    if (Wordings.namesBoth(relation) && !isCuratedName(relation)) {
      return patterns()
          .member(patterns().find(relation))
          .orElseThrow(
              () ->
                  new InputException(
                      "'" + relation + "' is in no relation",
                      "it is negated, hypothetical or hidden by curation"))
          .getRelation();
    }
    String wanted = relation.strip();
    for (Relation known : relations()) {
      if (wanted.equals(Integer.toString(known.relation()))
          || wanted.equalsIgnoreCase(known.name())) {
        return known.relation();
      }
    }
    throw new InputException(
        "there is no relation '" + relation + "'",
        Suggestions.remedy(
            Suggestions.nearest(relation, Lists.transform(relations(), Relation::name)),
            "list them with 'relmine relations DIR'"));
  }

  private boolean isCuratedName(String text) throws IOException {
    return Curation.rules(result).stream()
        .anyMatch(
            rule ->
                rule.getVerb() == CurationVerb.NAME
                    && rule.getUnknown().isEmpty()
                    && rule.getArguments().get(1).equalsIgnoreCase(text.strip()));
  }

  private synchronized PatternSearch patterns() throws IOException {
    if (patterns == null) {
      patterns = new PatternSearch(result);
    }
    return patterns;
  }

  private synchronized Model model() throws IOException {
    if (model == null) {
      // The parser loads on another core meanwhile.
      Thread parser = new Thread(ParseSettings.LANGUAGE.from(result)::newParser);
      parser.setDaemon(true);
      parser.start();
      model = Models.load(result);
    }
    return model;
  }

  /** Refuses a number of items that no answer can hold. */
  public static int checked(int top) {
    if (top < 1 || top > MAX_TOP) {
      throw new InputException("--top cannot be " + top, "give a number from 1 to " + MAX_TOP);
    }
    return top;
  }
}
