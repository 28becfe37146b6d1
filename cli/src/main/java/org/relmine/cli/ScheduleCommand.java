package org.relmine.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.core.settings.NightlySettings;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.graph.Summaries;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.OozieServer;
import org.relmine.workflows.oozie.ScheduleState;
import org.relmine.workflows.oozie.Submission;
import org.relmine.workflows.store.ResultStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    name = "schedule",
    description =
        "Publish a result for each day as its folder is completed, and print the job's id.")
final class ScheduleCommand implements Callable<Integer> {
  private static final LocalDate NO_END = LocalDate.of(2099, 12, 31);

  @Spec private CommandSpec spec;
  @ParentCommand private Main main;
  @Mixin private RequestOptions options;
  @Mixin private JobOptions jobOptions;
  @Mixin private OozieOptions oozie;

  @Option(
      names = "--start",
      paramLabel = "DATE",
      description =
          "The first day; an earlier one backfills. Default: today, or where --replace takes over.")
  private @Nullable LocalDate start;

  @Option(names = "--end", paramLabel = "DATE", description = "The last day (default: none).")
  private LocalDate end = NO_END;

  @Option(
      names = "--sla-hours",
      paramLabel = "N",
      description = "Tell --email when a night is not done this long after its day began.")
  private @Nullable Integer slaHours;

  @Option(names = "--replace", description = "Stop the schedule that the output folder has.")
  private boolean replace;

  @Option(names = "--dry-run", description = "Show what would be scheduled, and change nothing.")
  private boolean dryRun;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (slaHours != null && (slaHours < 1 || !jobOptions.hasEmail())) {
      throw new InputException(
          "--sla-hours alerts nobody like this", "give 1 or more, and --email");
    }
    RunRequest request = options.request();
    OozieServer.requireCluster(main.conf());
    return oozie.asUser(main.conf(), () -> schedule(main.conf(), request));
  }

  private int schedule(Configuration conf, RunRequest request) throws IOException {
    OozieServer server = oozie.connect();
    Optional<String> rival = OozieJob.liveFor(new ResultStore(conf, request.output()), server);
    if (rival.isPresent() && !replace) {
      throw OozieJob.busy(rival.get());
    }
    LocalDate first = start == null ? takeOver(rival, server, conf) : start;
    if (end.isBefore(first)) {
      throw new InputException("--end is before the first day", "give " + first + " or later");
    }
    Submission schedule =
        Submission.schedule(conf, server, request, jobOptions.applications(), first, end);
    if (slaHours == null) {
      schedule.properties().put("oozie.sla.disable.alert", "ALL");
    } else {
      schedule.properties().put("slaHours", slaHours.toString());
    }
    jobOptions.applyTo(schedule);
    PrintWriter out = spec.commandLine().getOut();
    if (dryRun) {
      JobOptions.print(schedule, out);
    } else {
      out.println(schedule.start(rival));
    }
    spec.commandLine()
        .getErr()
        .println(
            Summaries.format(
                "From %s on, each night covers %d days, and the latest %d results stay.",
                first,
                NightlySettings.WINDOW.from(request.continuing(conf).settings(true)),
                NightlySettings.KEEP.from(request.continuing(conf).settings(true))));
    return ExitCode.OK;
  }

  private static LocalDate takeOver(Optional<String> rival, OozieServer server, Configuration conf)
      throws IOException {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    return rival.isPresent() && OozieServer.isSchedule(rival.get())
        ? ScheduleState.of(OozieJob.find(server, rival.get()), conf).firstOpenNight().orElse(today)
        : today;
  }
}
