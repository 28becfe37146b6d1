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

  /** The job that is still writing to an output folder, if any. */
  public static Optional<String> liveFor(ResultStore store, OozieServer server) throws IOException {
    Optional<String> last = lastFor(store);
    return last.isPresent() && server.isLive(last.get()) ? last : Optional.empty();
  }

  /** For a writer that does not go through Oozie. The URL is the server to ask, if one is known. */
  public static void requireNoneAtWork(ResultStore store, @Nullable String url) throws IOException {
    Optional<String> last = lastFor(store);
    if (last.isPresent() && url == null) {
      throw new InputException(
          "the Oozie job " + last.get() + " may still be writing to " + store.name(),
          "set OOZIE_URL, so that relmine can check");
    }
    if (last.isPresent() && url != null && new OozieServer(url).isLive(last.get())) {
      throw busy(last.get());
    }
  }

  public static InputException busy(String id) {
    return new InputException(
        "the job " + id + " has not finished with this output folder",
        OozieServer.isSchedule(id)
            ? "wait for its running night, or change it with 'relmine schedule --replace [--start DATE]'"
            : "wait for it to end, or give another output folder");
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

  /**
   * Refuses while this job, or a later one for its output folder, is at work. Forcing work changes
   * what all of a schedule's nights share, so then none of them may be at work.
   */
  public void requireIdle(Configuration conf, boolean forcesWork) throws IOException {
    String last = lastFor(store(conf)).orElse(id);
    if (!last.equals(id) && server.isLive(last)) {
      throw busy(last);
    }
    boolean atWork =
        isNightOfSchedule()
            ? !Statuses.isOver(action().getStatus())
                || (forcesWork && ScheduleState.of(this, conf).isAtWork())
            : server.isLive(id);
    if (atWork) {
      throw busy(id);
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
                    "see 'relmine status', or go back with 'relmine schedule --replace --start DATE'"));
  }
}
