package org.relmine.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.WorkflowRun;
import org.relmine.workflows.graph.Node;
import org.relmine.workflows.graph.Plan;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.nightly.Continuity;
import org.relmine.workflows.nightly.Tuning;
import org.relmine.workflows.store.ResultStore;
import picocli.CommandLine.Option;

/** The options that say how much of an output folder's earlier work to do again. */
final class RedoOptions {
  @Option(
      names = "--from",
      paramLabel = "STAGE",
      description = "Work this stage and those after it out again, even if nothing changed.")
  private @Nullable String from;

  @Option(names = "--night", paramLabel = "DATE", description = "One night of a nightly output.")
  private @Nullable LocalDate night;

  @Option(names = "--retune", description = "Let this night choose its auto settings afresh.")
  private boolean retune;

  @Option(names = "--accept", description = "Publish this night even if it has lost most facts.")
  private boolean accept;

  @Option(names = "--dry-run", description = "Show what would run, and change nothing.")
  private boolean dryRun;

  @Nullable LocalDate night() {
    return night;
  }

  boolean isDryRun() {
    return dryRun;
  }

  boolean forcesWork() {
    return from != null || retune;
  }

  void check(Workflow workflow) {
    if (accept && night == null) {
      throw new InputException("--accept is for one night", "say which with --night");
    }
    if (from != null) {
      workflow.requireStage(from);
    }
  }

  /** Leaves word in the output folder, for whichever process runs next. */
  void applyTo(ResultStore store) throws IOException {
    if (from != null) {
      WorkflowRun.redo(store, from);
    }
    if (accept && night != null) {
      new Continuity(store.notes()).accept(night);
    }
    if (retune) {
      new Tuning(store.notes()).forget();
    }
  }

  void print(Plan plan, PrintWriter out) throws IOException {
    Set<String> forced = new HashSet<>();
    for (Node node : plan.nodes().stream().filter(any -> plan.needs(any.stage())).toList()) {
      if (node.stage().name().equals(from)
          || node.stage().inputs().stream().anyMatch(forced::contains)) {
        forced.add(node.stage().name());
      }
      boolean runs = forced.contains(node.stage().name()) || !plan.isDone(node);
      String otherwise = retune ? "would run if its tuning changes" : "unchanged";
      out.println(Summaries.format("%-12s%s", node.name(), runs ? "would run" : otherwise));
    }
  }
}
