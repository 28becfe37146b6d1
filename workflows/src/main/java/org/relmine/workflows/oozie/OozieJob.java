package org.relmine.workflows.oozie;

import java.io.IOException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.oozie.client.CoordinatorAction;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.workflows.RunRequest;
import org.relmine.workflows.store.ResultStore;

/** A workflow, a schedule or one night of a schedule, with the request that it was started for. */
public record OozieJob(
    OozieServer server, String id, Map<String, String> properties, RunRequest request) {
  private static final String NOTE = "oozie-job";
  private static final int POLL_MILLIS = 1000;

  public static OozieJob find(OozieServer server, String id) throws IOException {
    Map<String, String> properties = server.properties(id);
    if (!properties.containsKey(JobProperties.OUTPUT)) {
      throw new InputException(id + " is not a relmine job", "check the id");
    }
    return new OozieJob(
        server,
        id,
        properties,
        JobProperties.toRequest(name -> properties.getOrDefault(name, JobProperties.NONE)));
  }

  /** The job that was last started for an output folder. */
  public static Optional<String> lastFor(ResultStore store) throws IOException {
    return store.notes().read(NOTE);
  }

  static void record(ResultStore store, String id) throws IOException {
    store.notes().write(NOTE, id);
  }

  public ResultStore store(Configuration conf) throws IOException {
    return new ResultStore(conf, request.output());
  }

  public WorkflowState state(Configuration conf) throws IOException {
    return WorkflowState.of(server.workflow(id), store(conf));
  }

  /**
   * What to rerun for this job and night. A workflow that a schedule started goes back through that
   * schedule, which lets only one night write at a time.
   */
  public OozieJob asRerun(@Nullable LocalDate night) throws IOException {
    if (OozieServer.isSchedule(id)) {
      if (night == null) {
        throw new InputException(id + " is a schedule", "say which night with --night");
      }
      return new OozieJob(server, id, properties, request.on(night));
    }
    if (night != null && !night.equals(request.night())) {
      throw new InputException(id + " is not the workflow of " + night, "leave out --night");
    }
    String parent = server.workflow(id).getParentId();
    return parent == null || !parent.contains("@")
        ? this
        : find(server, parent.substring(0, parent.indexOf('@'))).asRerun(request.night());
  }

  public boolean isNightOfSchedule() {
    return OozieServer.isSchedule(id) && request.night() != null;
  }

  /** Refuses while this job, or a later one for its output folder, is at work. */
  public void requireIdle(Configuration conf) throws IOException {
    String last = lastFor(store(conf)).orElse(id);
    boolean busy = isNightOfSchedule() ? !Statuses.isOver(action().getStatus()) : server.isLive(id);
    if (busy || (!last.equals(id) && server.isLive(last))) {
      throw new InputException(
          "the job " + (busy ? id : last) + " has not finished", "see 'relmine status', and wait");
    }
  }

  /**
   * Runs the job again for this request. Oozie resumes a workflow at the failed node if nothing
   * else has changed. Otherwise it visits every node, and each one skips what is committed.
   */
  public void rerun(Configuration conf, RunRequest changed, List<FileStatus> files, boolean redo)
      throws IOException {
    record(store(conf), id);
    if (isNightOfSchedule()) {
      server.rerunNight(id, actionNumber());
      return;
    }
    boolean resume =
        !redo
            && changed.equals(request)
            && !state(conf).succeeded()
            && new InputSnapshot(store(conf).notesOf(id)).matches(files);
    Map<String, String> all = new LinkedHashMap<>(properties);
    all.putAll(JobProperties.of(changed, changed.night() != null));
    server.rerun(id, all, resume);
  }

  /** This workflow, or the one that the schedule starts for this night when its turn comes. */
  public OozieJob awaitWorkflow() throws IOException, InterruptedException {
    if (!isNightOfSchedule()) {
      return this;
    }
    CoordinatorAction action = action();
    while (action.getStatus() != CoordinatorAction.Status.RUNNING
        && !Statuses.isOver(action.getStatus())) {
      Thread.sleep(POLL_MILLIS);
      action = action();
    }
    if (action.getExternalId() == null) {
      throw new IOException("Oozie did not start the night: " + action.getErrorMessage());
    }
    return find(server, action.getExternalId());
  }

  LocalDate firstNight() {
    return LocalDate.parse(Objects.requireNonNull(properties.get("start")).split("T", 2)[0]);
  }

  private long actionNumber() {
    return ChronoUnit.DAYS.between(firstNight(), Objects.requireNonNull(request.night())) + 1;
  }

  private CoordinatorAction action() throws IOException {
    return server
        .night(id, actionNumber())
        .orElseThrow(
            () ->
                new InputException(
                    id + " has no night " + request.night(),
                    "list its nights with 'relmine status'"));
  }
}
