package org.relmine.cli;

import static org.relmine.workflows.graph.Summaries.format;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.graph.Stage;
import org.relmine.workflows.local.ResultFolders;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.OozieServer;
import org.relmine.workflows.oozie.ScheduleState;
import org.relmine.workflows.relations.Curation;
import org.relmine.workflows.store.Manifest;
import org.relmine.workflows.store.PathNames;
import org.relmine.workflows.store.Result;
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
  @Mixin private Answer answer;

  @Parameters(paramLabel = "JOB", description = "An Oozie job's id, or an output folder.")
  private String idOrFolder;

  @Option(names = "--wait", description = "Follow a workflow to its end.")
  private boolean wait;

  /** What {@code --json} gives. The folder's stages are those of its latest result. */
  record Status(
      @Nullable String folder,
      List<LocalDate> nights,
      List<StageStatus> stages,
      List<String> warnings,
      @Nullable Object job) {}

  record StageStatus(
      String stage,
      String summary,
      long millis,
      Map<String, String> settings,
      Map<String, Long> counters) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (wait && answer.isJson()) {
      throw new InputException("--json shows one moment", "leave out --wait");
    }
    if (OozieServer.isJobId(idOrFolder)) {
      return oozie.asUser(main.conf(), () -> show(null, Optional.of(idOrFolder)));
    }
    Optional<ResultStore> local = ResultFolders.local(PathNames.parse(idOrFolder));
    if (local.isPresent()) {
      // Oozie never writes to a local folder.
      return show(local.get(), Optional.empty());
    }
    return oozie.asUser(
        main.conf(),
        () -> {
          ResultStore store = new ResultStore(main.conf(), PathNames.parse(idOrFolder));
          store.requireOwn();
          return show(store, oozie.namesServer() ? OozieJob.lastFor(store) : Optional.empty());
        });
  }

  private int show(@Nullable ResultStore store, Optional<String> id)
      throws IOException, InterruptedException {
    if (answer.isJson()) {
      return answer.give(
          status(store, id.isPresent() ? state(OozieJob.find(oozie.connect(), id.get())) : null),
          status -> {});
    }
    if (store != null && (!wait || id.isEmpty())) {
      printResults(store, spec.commandLine().getOut());
    }
    if (id.isEmpty()) {
      return ExitCode.OK;
    }
    OozieJob job = OozieJob.find(oozie.connect(), id.get());
    if (OozieServer.isSchedule(job.id())) {
      print(ScheduleState.of(job, main.conf()), spec.commandLine().getOut());
      return ExitCode.OK;
    }
    WorkflowWatch watch = new WorkflowWatch(job, main.conf(), oozie, spec.commandLine());
    if (wait) {
      return watch.await();
    }
    watch.print();
    return ExitCode.OK;
  }

  private Object state(OozieJob job) throws IOException {
    return OozieServer.isSchedule(job.id())
        ? ScheduleState.of(job, main.conf())
        : job.state(main.conf());
  }

  private static Status status(@Nullable ResultStore store, @Nullable Object job)
      throws IOException {
    if (store == null || store.publications().isEmpty()) {
      return new Status(store == null ? null : store.name(), List.of(), List.of(), List.of(), job);
    }
    Result result = store.publications().latest();
    List<StageStatus> stages = new ArrayList<>();
    for (Stage stage : Workflow.of(result).stages()) {
      if (result.has(stage.name())) {
        Manifest manifest = result.manifest(stage.name());
        Map<String, String> settings = new TreeMap<>();
        stage
            .settings()
            .forEach(
                setting -> settings.put(setting.key(), setting.text(manifest.settings()::get)));
        stages.add(
            new StageStatus(
                stage.name(),
                stage.summary(manifest),
                manifest.millis(),
                settings,
                manifest.counters()));
      }
    }
    return new Status(
        store.name(),
        List.copyOf(store.publications().nights().keySet()),
        stages,
        Curation.warnings(result),
        job);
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
