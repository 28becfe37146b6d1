package org.relmine.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.Workflow;
import org.relmine.workflows.WorkflowRun;
import org.relmine.workflows.graph.Parallelism;
import org.relmine.workflows.local.LocalRunner;
import org.relmine.workflows.oozie.Access;
import org.relmine.workflows.oozie.OozieJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "run",
    description = {
      "Find the relations in a corpus, on this machine. A second run redoes only what changed.",
      "Under 'hadoop jar', the jobs run on the cluster."
    })
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RequestOptions options;
  @Mixin private RedoOptions redo;

  @Override
  public Integer call() throws IOException {
    redo.check(Workflow.RELATIONS);
    return run(spec, options.request().on(redo.night()), redo);
  }

  /** Carries out a request of any workflow. */
  static int run(CommandSpec spec, RunRequest request, RedoOptions redo) throws IOException {
    Main main = (Main) spec.root().userObject();
    Configuration cluster = main.hadoopJarConf().filter(c -> !Parallelism.isLocal(c)).orElse(null);
    LocalRunner local = new LocalRunner(request.settings(false));
    Configuration conf = cluster == null ? local.conf() : cluster;
    List<FileStatus> files = request.files(conf);
    if (cluster != null) {
      Access.requireReadable(conf, files);
      Access.requireWritable(conf, request.output());
    }
    PrintWriter out = spec.commandLine().getOut();
    WorkflowRun planned = new WorkflowRun(conf, request, files);
    if (files.isEmpty()) {
      out.println(
          "No day up to " + request.night() + " has any text, so there is nothing to publish.");
      return ExitCode.OK;
    }
    if (redo.isDryRun()) {
      redo.print(planned.plan(), out);
      return ExitCode.OK;
    }
    OozieJob.requireNoneAtWork(planned.store(), System.getenv("OOZIE_URL"));
    LocalRunner.Work work =
        () -> {
          redo.applyTo(planned.store());
          try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
            return new WorkflowRun(conf, request, files).finish(progress);
          }
        };
    planned.store().claim();
    if (cluster == null) {
      RunSummary.print(local.within(planned.store(), work), out);
    } else {
      Closeable lock = planned.store().lock();
      try (lock) {
        RunSummary.print(work.run(), out);
      }
    }
    return ExitCode.OK;
  }
}
