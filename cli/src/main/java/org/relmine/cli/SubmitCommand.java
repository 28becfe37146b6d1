package org.relmine.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.WorkflowRun;
import org.relmine.workflows.oozie.Access;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.OozieServer;
import org.relmine.workflows.oozie.Submission;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "submit", description = "Run a batch as an Oozie workflow, and print its id.")
final class SubmitCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @ParentCommand private Main main;
  @Mixin private RequestOptions options;
  @Mixin private RedoOptions redo;
  @Mixin private JobOptions jobOptions;
  @Mixin private OozieOptions oozie;

  @Option(names = "--wait", description = "Follow the workflow to its end.")
  private boolean wait;

  @Override
  public Integer call() throws IOException, InterruptedException {
    redo.check(Workflow.RELATIONS);
    RunRequest request = options.request().on(redo.night());
    OozieServer.requireCluster(main.conf());
    return oozie.asUser(main.conf(), () -> submit(main.conf(), request));
  }

  private int submit(Configuration conf, RunRequest request)
      throws IOException, InterruptedException {
    OozieServer server = oozie.connect();
    List<FileStatus> files = request.files(conf);
    Access.requireReadable(conf, files);
    Submission workflow = Submission.workflow(conf, server, request, jobOptions.applications());
    jobOptions.applyTo(workflow);
    Optional<String> rival = OozieJob.liveFor(workflow.store(), server);
    if (rival.isPresent()) {
      throw OozieJob.busy(rival.get());
    }
    PrintWriter out = spec.commandLine().getOut();
    if (redo.isDryRun()) {
      JobOptions.print(workflow, out);
      redo.print(new WorkflowRun(conf, request, files).plan(), out);
      return ExitCode.OK;
    }
    workflow.store().claim();
    redo.applyTo(workflow.store());
    String id = workflow.start(Optional.empty());
    out.println(id);
    out.flush();
    return wait
        ? new WorkflowWatch(OozieJob.find(server, id), conf, oozie, spec.commandLine()).await()
        : ExitCode.OK;
  }
}
