package org.relmine.cli;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.relmine.workflows.graph.Summaries.format;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.relmine.avro.Fact;
import org.relmine.avro.RelationPattern;
import org.relmine.core.input.InputSample;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.relations.RelationsStage;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;

/** What a run ends with: what each stage kept and dropped, and the largest relations. */
final class RunSummary {
  private static final int RELATIONS = 10;
  private static final int REWORDINGS = 4;
  private static final Comparator<Fact> STRONGEST =
      comparing(Fact::getConfidence).thenComparing(Fact::getKey, Comparator.reverseOrder());

  private RunSummary() {}

  static void print(Result result, PrintWriter out) throws IOException {
    printStages(result, out);
    String folder = Shell.quote(PathNames.of(result.root()));
    switch (Workflow.of(result)) {
      case RELATIONS -> printRelations(result, out);
      case TAGGER_TRAIN ->
          out.println(
              format(
                  "%nTo use it: relmine tagger apply --model %s --input PATH --output DIR",
                  folder));
      case TAGGER_APPLY ->
          out.println(
              format(
                  "%nThe spans: relmine export %s spans%nThe map: relmine trend-map %s > map.html",
                  folder, folder));
    }
  }

  static void printStages(Result result, PrintWriter out) throws IOException {
    for (Stage stage : Workflow.of(result).stages()) {
      if (result.has(stage.name())) {
        out.println(format("%-10s%s", stage.name(), stage.summary(result.manifest(stage.name()))));
      }
    }
    result
        .first(ParseStage.REJECTED)
        .ifPresent(
            bad ->
                out.println(
                    format(
                        "%nFirst bad record: %s%nAll of them: relmine export %s rejected",
                        InputSample.describe(bad), Shell.quote(PathNames.of(result.root())))));
  }

  private static void printRelations(Result result, PrintWriter out) throws IOException {
    Map<Integer, Long> sizes = new HashMap<>();
    Map<Integer, Fact> examples = new HashMap<>();
    result.forEach(
        RelationsStage.FACTS,
        fact -> {
          sizes.merge(fact.getKey().getRelation(), 1L, Long::sum);
          examples.merge(fact.getKey().getRelation(), fact, BinaryOperator.maxBy(STRONGEST));
        });
    Map<Integer, List<RelationPattern>> wordings =
        result.readAll(RelationsStage.RELATIONS).stream()
            .collect(groupingBy(RelationPattern::getRelation));
    List<Fact> largest =
        examples.values().stream()
            .sorted(
                comparing((Fact fact) -> -sizes.getOrDefault(fact.getKey().getRelation(), 0L))
                    .thenComparing(Fact::getKey))
            .limit(RELATIONS)
            .toList();
    out.println(format("%nTop relations"));
    for (Fact fact : largest) {
      int relation = fact.getKey().getRelation();
      out.println(
          format(
              "%n%s: %,d facts, such as (%s, %s)",
              fact.getName(), sizes.getOrDefault(relation, 0L), fact.getX(), fact.getY()));
      List<RelationPattern> members = wordings.getOrDefault(relation, List.of());
      if (members.size() > 1) {
        out.println(
            members.stream()
                .skip(1)
                .limit(REWORDINGS)
                .map(RelationPattern::getWording)
                .collect(joining(" ~ ", "  ~ ", "")));
      }
    }
  }
}
