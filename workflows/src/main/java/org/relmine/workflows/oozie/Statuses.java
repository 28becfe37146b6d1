package org.relmine.workflows.oozie;

import java.util.Set;

/** What Oozie's statuses of workflows, coordinators and their actions have in common. */
public final class Statuses {
  private static final Set<String> OVER =
      Set.of("SUCCEEDED", "KILLED", "FAILED", "DONEWITHERROR", "TIMEDOUT", "IGNORED", "SKIPPED");

  private Statuses() {}

  public static boolean isOver(Enum<?> status) {
    return OVER.contains(status.name());
  }
}
