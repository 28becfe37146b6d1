package org.relmine.workflows.oozie;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.WorkflowRun;
import org.relmine.workflows.graph.Node;
import org.relmine.workflows.graph.Progress;
import org.relmine.workflows.graph.SingleJobStage;
import org.relmine.workflows.graph.StageContext;
import org.relmine.workflows.graph.StageRunner;
import org.relmine.workflows.store.Notes;
import org.relmine.workflows.store.ResultStore;

/** The run as one Oozie launcher sees it, rebuilt from the action's configuration. */
final class Launcher {
  /** Followed by a job property's name: where workflow.xml puts its value. */
  static final String REQUEST = "relmine.request.";

  static final String WORKFLOW_ID = REQUEST + "id";

  private final Notes notes;
  private final boolean hasInput;
  private final WorkflowRun run;
  private final Progress progress;

  /** The first node lists the input, and the others take its list. */
  Launcher(Configuration conf, boolean first) throws IOException {
    String tokens = System.getenv(UserGroupInformation.HADOOP_TOKEN_FILE_LOCATION);
    if (tokens != null) {
      conf.set(MRJobConfig.MAPREDUCE_JOB_CREDENTIALS_BINARY, tokens);
    }
    // The tokens must outlive each job, since more follow.
    conf.setBoolean(MRJobConfig.JOB_CANCEL_DELEGATION_TOKEN, false);
    RunRequest request =
        JobProperties.toRequest(
            name -> Objects.requireNonNullElse(conf.getRaw(REQUEST + name), JobProperties.NONE));
    ResultStore store = new ResultStore(conf, request.output());
    notes = store.notesOf(conf.get(WORKFLOW_ID));
    InputSnapshot snapshot = new InputSnapshot(notes);
    Optional<List<FileStatus>> listed = first ? Optional.empty() : snapshot.read();
    List<FileStatus> files = listed.isPresent() ? listed.get() : request.files(conf);
    run = new WorkflowRun(conf, request, files);
    store.claim();
    if (listed.isEmpty()) {
      snapshot.write(files);
    }
    hasInput = !files.isEmpty();
    progress = new ProgressNote(notes);
  }

  /** False for a night whose whole window is empty: it has nothing to do. */
  boolean hasInput() {
    return hasInput;
  }

  Node node(String name) {
    return run.plan().nodes().stream()
        .filter(node -> node.name().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "workflow.xml names the node " + name + ", which its jar lacks"));
  }

  WorkflowRun run() {
    return run;
  }

  Progress progress() {
    return progress;
  }

  /** The context in which a map-reduce action works, the same in each launcher that asks. */
  StageContext open(StageRunner runner, SingleJobStage stage) throws IOException {
    return runner.open(stage, scratchOf(stage));
  }

  Path scratchOf(SingleJobStage stage) {
    return notes.path(stage.name());
  }
}
