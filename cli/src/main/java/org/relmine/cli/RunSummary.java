package org.relmine.cli;

import static org.relmine.workflows.graph.Summaries.format;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.io.PrintWriter;
import org.relmine.api.Explorer;
import org.relmine.api.Relation;
import org.relmine.core.input.InputSample;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.parse.ParseStage;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;

/** What a run ends with: what each stage kept and dropped, and the largest relations. */
final class RunSummary {
  private static final int RELATIONS = 10;
  private static final int REWORDINGS = 4;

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
      case EXTRACT -> out.println(format("%nThe facts: relmine export %s extracted", folder));
    }
  }

  static void printStages(Result result, PrintWriter out) throws IOException {
    for (Stage stage : Workflow.of(result).stages()) {
      if (result.has(stage.name())) {
        out.println(format("%-10s%s", stage.name(), stage.summary(result.manifest(stage.name()))));
      }
    }
    Curation.warnings(result).forEach(out::println);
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
    out.println(format("%nTop relations"));
    for (Relation relation : Iterables.limit(new Explorer(result).relations(), RELATIONS)) {
      if (relation.facts() > 0) {
        out.println(
            format(
                "%n%s: %,d facts, such as (%s)",
                relation.name(), relation.facts(), String.join(", ", relation.example())));
        relation.wordings().stream()
            .map(Relation.Wording::pattern)
            .filter(wording -> !wording.equals(relation.name()))
            .limit(REWORDINGS)
            .reduce((one, next) -> one + " ~ " + next)
            .ifPresent(wordings -> out.println("  ~ " + wordings));
      }
    }
    out.println(
        format(
            "%nTo browse them all: relmine report %s", Shell.quote(PathNames.of(result.root()))));
  }
}
