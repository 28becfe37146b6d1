package org.relmine.cli;

import static org.relmine.workflows.graph.Summaries.format;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.WorkflowState;
import org.relmine.workflows.oozie.WorkflowState.Outcome;
import org.relmine.workflows.oozie.WorkflowState.Step;
import org.relmine.workflows.store.Publications;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;

/** Follows a workflow node by node, and says how it ended. */
record WorkflowWatch(OozieJob job, Configuration conf, OozieOptions oozie, CommandLine console) {
  private static final int POLL_MILLIS = 1000;

  /** Waits for the end, and gives the exit status. */
  int await() throws IOException, InterruptedException {
    WorkflowState state;
    Set<String> shown = new HashSet<>();
    try (ProgressLine progress = new ProgressLine(console.getErr())) {
      do {
        Thread.sleep(POLL_MILLIS);
        state = job.state(conf);
        for (Step step : state.steps()) {
          if (step.outcome() == Outcome.RUNNING) {
            progress.update(line(step));
          } else if (step.outcome() == Outcome.DONE && shown.add(step.node())) {
            progress.keep(line(step));
          }
        }
      } while (!state.over());
    }
    if (!state.succeeded()) {
      explainFailure(state, console.getErr());
      return ExitCode.SOFTWARE;
    }
    LocalDate night = job.request().night();
    Publications results = job.store(conf).publications();
    if (night == null || results.nights().containsKey(night)) {
      RunSummary.print(night == null ? results.latest() : results.of(night), console.getOut());
    }
    return ExitCode.OK;
  }

  /** Prints where the workflow stands now. */
  void print() throws IOException {
    WorkflowState state = job.state(conf);
    PrintWriter out = console.getOut();
    out.println(state.id() + " " + (state.failure().isPresent() ? "FAILED" : state.status()));
    state.steps().forEach(step -> out.println(line(step)));
    if (state.over() && !state.succeeded()) {
      explainFailure(state, out);
    }
  }

  private void explainFailure(WorkflowState state, PrintWriter out) {
    out.println(
        "relmine: "
            + state
                .failure()
                .map(step -> step.node() + " failed: " + step.detail())
                .orElse("the workflow was " + state.status()));
    out.println("To carry on from there: relmine rerun " + job.id() + oozie.repeated() + " --wait");
  }

  private static String line(Step step) {
    long seconds = step.time().toSeconds();
    return format("%-12s", step.node())
        + switch (step.outcome()) {
          case DONE -> format("done in %d s", seconds);
          case FAILED -> format("failed after %d s", seconds);
          case RUNNING -> format("running for %d s %s", seconds, step.detail()).strip();
        };
  }
}
