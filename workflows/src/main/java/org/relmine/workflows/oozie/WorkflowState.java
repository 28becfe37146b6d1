package org.relmine.workflows.oozie;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.relmine.workflows.store.ResultStore;

/** A workflow's nodes at one moment, without Oozie's control nodes. */
public record WorkflowState(String id, String status, boolean over, List<Step> steps) {
  private static final Set<String> WORKING_TYPES = Set.of("java", "map-reduce");

  /** What became of a node that has been reached. */
  public enum Outcome {
    RUNNING,
    DONE,
    FAILED
  }

  /**
   * A node that has been reached.
   *
   * @param detail how far it is, or why it failed; often empty
   */
  public record Step(String node, Outcome outcome, Duration time, String detail) {}

  public static WorkflowState of(WorkflowJob job, ResultStore store) throws IOException {
    List<WorkflowAction> actions =
        job.getActions().stream()
            .filter(action -> WORKING_TYPES.contains(action.getType()))
            .sorted(Comparator.comparing(WorkflowState::start))
            .toList();
    Step[] steps = new Step[actions.size()];
    for (int i = 0; i < steps.length; i++) {
      steps[i] = step(actions.get(i), job, store);
    }
    return new WorkflowState(
        job.getId(), job.getStatus().name(), Statuses.isOver(job.getStatus()), List.of(steps));
  }

  public boolean succeeded() {
    return status.equals(WorkflowJob.Status.SUCCEEDED.name());
  }

  public Optional<Step> failure() {
    return steps.stream().filter(step -> step.outcome() == Outcome.FAILED).findFirst();
  }

  private static Step step(WorkflowAction action, WorkflowJob job, ResultStore store)
      throws IOException {
    Instant end = action.getEndTime() == null ? Instant.now() : action.getEndTime().toInstant();
    Duration time = Duration.between(start(action), end);
    String node = action.getName();
    String cause = Objects.requireNonNullElse(action.getErrorMessage(), "it was stopped");
    return switch (action.getStatus()) {
      case OK -> new Step(node, Outcome.DONE, time, "");
      case ERROR, FAILED, KILLED -> new Step(node, Outcome.FAILED, time, cause);
      case USER_RETRY, START_RETRY, START_MANUAL, END_RETRY, END_MANUAL ->
          new Step(node, Outcome.RUNNING, time, "waiting to retry after: " + cause);
      default ->
          new Step(
              node,
              Outcome.RUNNING,
              time,
              ProgressNote.read(store.notesOf(job.getId()), node).orElse(""));
    };
  }

  private static Instant start(WorkflowAction action) {
    return action.getStartTime() == null ? Instant.now() : action.getStartTime().toInstant();
  }
}
