package org.relmine.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.relmine.workflows.Workflow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "submit", description = "Run a batch as an Oozie workflow, and print its id.")
final class SubmitCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RequestOptions options;
  @Mixin private RedoOptions redo;
  @Mixin private JobOptions jobOptions;
  @Mixin private OozieOptions oozie;

  @Option(names = "--wait", description = "Follow the workflow to its end.")
  private boolean wait;

  @Override
  public Integer call() throws IOException, InterruptedException {
    redo.check(Workflow.RELATIONS);
    return new Submitter(spec, redo, jobOptions, oozie, wait)
        .submit(options.request().on(redo.night()));
  }
}
