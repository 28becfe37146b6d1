package org.relmine.cli;

import static org.relmine.workflows.graph.Summaries.format;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.OozieServer;
import org.relmine.workflows.oozie.ScheduleState;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.ResultStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "status", description = "Show where a job stands, or what an output folder holds.")
final class StatusCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @ParentCommand private Main main;
  @Mixin private OozieOptions oozie;

  @Parameters(paramLabel = "JOB", description = "An Oozie job's id, or an output folder.")
  private String idOrFolder;

  @Option(names = "--wait", description = "Follow a workflow to its end.")
  private boolean wait;

  @Override
  public Integer call() throws IOException, InterruptedException {
    return oozie.asUser(main.conf(), () -> show(main.conf()));
  }

  private int show(Configuration conf) throws IOException, InterruptedException {
    Optional<String> id = Optional.of(idOrFolder);
    if (!OozieServer.isJobId(idOrFolder)) {
      ResultStore store = ResultArgument.locate(conf, PathNames.parse(idOrFolder));
      store.requireOwn();
      id = oozie.namesServer() ? OozieJob.lastFor(store) : Optional.empty();
      if (!wait || id.isEmpty()) {
        printResults(store, spec.commandLine().getOut());
      }
    }
    if (id.isEmpty()) {
      return ExitCode.OK;
    }
    OozieJob job = OozieJob.find(oozie.connect(), id.get());
    if (OozieServer.isSchedule(job.id())) {
      print(ScheduleState.of(job, conf), spec.commandLine().getOut());
      return ExitCode.OK;
    }
    WorkflowWatch watch = new WorkflowWatch(job, conf, oozie, spec.commandLine());
    if (wait) {
      return watch.await();
    }
    watch.print();
    return ExitCode.OK;
  }

  private static void printResults(ResultStore store, PrintWriter out) throws IOException {
    if (store.publications().isEmpty()) {
      out.println("No result is published yet.");
      return;
    }
    Set<LocalDate> nights = store.publications().nights().keySet();
    if (!nights.isEmpty()) {
      out.println("Published nights: " + nights + ". The latest:");
    }
    RunSummary.printStages(store.publications().latest(), out);
  }

  private void print(ScheduleState schedule, PrintWriter out) {
    out.println(schedule.id() + " " + schedule.status());
    for (ScheduleState.Night night : schedule.nights()) {
      out.println(format("%s  %-10s%s", night.date(), night.status(), night.detail()).strip());
      if (night.failed()) {
        out.println(
            "  To try again: relmine rerun "
                + schedule.id()
                + oozie.repeated()
                + " --night "
                + night.date()
                + " --wait");
      }
    }
  }
}
