package org.relmine.workflows.oozie;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.oozie.client.CoordinatorAction;
import org.apache.oozie.client.CoordinatorJob;

/** A schedule's latest nights at one moment, the oldest first. */
public record ScheduleState(String id, String status, List<Night> nights) {
  private static final int NIGHTS_SHOWN = 60;

  /**
   * A night that Oozie has scheduled.
   *
   * @param detail what it waits for, how far it is, or why it failed
   */
  public record Night(LocalDate date, String status, boolean failed, String detail) {}

  boolean isAtWork() {
    return nights.stream()
        .anyMatch(night -> Set.of("READY", "SUBMITTED", "RUNNING").contains(night.status()));
  }

  /** The first night that has not run to its end, where a new schedule should take over. */
  public Optional<LocalDate> firstOpenNight() {
    return nights.stream()
        .filter(night -> !night.failed() && !night.status().equals("SUCCEEDED"))
        .map(Night::date)
        .findFirst();
  }

  public static ScheduleState of(OozieJob job, Configuration conf) throws IOException {
    CoordinatorJob schedule = job.server().schedule(job.id(), NIGHTS_SHOWN);
    List<Night> nights = new ArrayList<>();
    for (CoordinatorAction action : schedule.getActions()) {
      boolean succeeded = action.getStatus() == CoordinatorAction.Status.SUCCEEDED;
      boolean failed = !succeeded && Statuses.isOver(action.getStatus());
      String detail = "";
      if (action.getStatus() == CoordinatorAction.Status.WAITING) {
        detail = "for the day's done flag";
      } else if (!succeeded && action.getExternalId() != null) {
        List<WorkflowState.Step> steps =
            WorkflowState.of(job.server().workflow(action.getExternalId()), job.store(conf))
                .steps();
        WorkflowState.Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        detail = last == null ? "" : "in " + last.node() + ": " + last.detail();
      }
      LocalDate date = job.firstNight().plusDays(action.getActionNumber() - 1);
      nights.add(0, new Night(date, action.getStatus().name(), failed, detail));
    }
    return new ScheduleState(job.id(), schedule.getStatus().name(), nights);
  }
}
