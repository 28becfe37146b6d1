package org.relmine.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.WorkflowRun;
import org.relmine.workflows.graph.Plan;
import org.relmine.workflows.oozie.Access;
import org.relmine.workflows.oozie.OozieJob;
import org.relmine.workflows.oozie.OozieServer;
import org.relmine.workflows.oozie.Submission;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;

/** Checks a request of any workflow, and starts it on Oozie. */
record Submitter(
    CommandSpec spec, RedoOptions redo, JobOptions jobOptions, OozieOptions oozie, boolean waits) {
  int submit(RunRequest request) throws IOException, InterruptedException {
    Configuration conf = ((Main) spec.root().userObject()).conf();
    OozieServer.requireCluster(conf);
    return oozie.asUser(conf, () -> submit(conf, request));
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
    Plan plan = new WorkflowRun(conf, request, files).plan();
    PrintWriter out = spec.commandLine().getOut();
    if (redo.isDryRun()) {
      JobOptions.print(workflow, out);
      redo.print(plan, out);
      return ExitCode.OK;
    }
    workflow.store().claim();
    redo.applyTo(workflow.store());
    String id = workflow.start(Optional.empty());
    out.println(id);
    out.flush();
    return waits
        ? new WorkflowWatch(OozieJob.find(server, id), conf, oozie, spec.commandLine()).await()
        : ExitCode.OK;
  }
}
