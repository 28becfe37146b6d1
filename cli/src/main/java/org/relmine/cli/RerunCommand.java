package org.relmine.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.relmine.core.InputException;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.WorkflowRun;
import org.relmine.workflows.oozie.Access;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.OozieServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    name = "rerun",
    description = "Run a workflow or a scheduled night again: what failed, and what has changed.")
final class RerunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @ParentCommand private Main main;
  @Mixin private RedoOptions redo;
  @Mixin private OozieOptions oozie;

  @Parameters(paramLabel = "JOB", description = "An Oozie job's id, or its output folder.")
  private String idOrFolder;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "A setting to change.")
  private Map<String, String> changes = new LinkedHashMap<>();

  @Option(names = "--wait", description = "Follow the workflow to its end.")
  private boolean wait;

  @Override
  public Integer call() throws IOException, InterruptedException {
    OozieServer.requireCluster(main.conf());
    return oozie.asUser(main.conf(), () -> rerun(main.conf()));
  }

  private int rerun(Configuration conf) throws IOException, InterruptedException {
    OozieJob job = oozie.find(conf, idOrFolder).asRerun(redo.night());
    RunRequest request = job.request().with(changes);
    redo.check(request.workflow());
    if (job.isNightOfSchedule() && !changes.isEmpty()) {
      throw new InputException(
          "a night runs with its schedule's settings",
          "change them with 'relmine schedule --replace'");
    }
    request.settings(true);
    List<FileStatus> files = request.files(conf);
    Access.requireReadable(conf, files);
    if (redo.isDryRun()) {
      redo.print(new WorkflowRun(conf, request, files).plan(), spec.commandLine().getOut());
      return ExitCode.OK;
    }
    job.requireIdle(conf, redo.forcesWork());
    redo.applyTo(job.store(conf));
    job.rerun(conf, request, files, redo.forcesWork());
    spec.commandLine().getOut().println(job.id());
    spec.commandLine().getOut().flush();
    return wait
        ? new WorkflowWatch(job.awaitWorkflow(), conf, oozie, spec.commandLine()).await()
        : ExitCode.OK;
  }
}
