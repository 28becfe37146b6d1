package org.relmine.workflows.graph;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskCompletionEvent;
import org.relmine.core.InputException;

/** Finds why a job on a cluster failed, in one line. */
final class JobFailures {
  private static final int EVENTS = 1000;
  private static final Pattern ROOT_CAUSE = Pattern.compile("(?s).*\nCaused by: ([^\n]*).*");
  private static final Pattern INPUT_FAULT =
      Pattern.compile(Pattern.quote(InputException.class.getName()) + ": (.*); (.*)");

  private JobFailures() {}

  /** Throws an {@link InputException} instead if a task did. */
  static JobFailedException explain(Job job) throws IOException, InterruptedException {
    String failed = "the job '" + job.getJobName() + "' failed";
    if (Parallelism.isLocal(job.getConfiguration())) {
      return new JobFailedException(failed);
    }
    String report = report(job);
    Matcher input = INPUT_FAULT.matcher(report);
    if (input.find()) {
      throw new InputException(input.group(1), input.group(2));
    }
    String cause =
        ROOT_CAUSE.matcher(report).replaceFirst("$1").strip().lines().findFirst().orElse("");
    return new JobFailedException(failed + " (" + job.getJobID() + "): " + cause);
  }

  private static String report(Job job) throws IOException, InterruptedException {
    for (int from = 0; ; from += EVENTS) {
      TaskCompletionEvent[] events = job.getTaskCompletionEvents(from, EVENTS);
      for (TaskCompletionEvent event : events) {
        if (event.getStatus() == TaskCompletionEvent.Status.FAILED
            || event.getStatus() == TaskCompletionEvent.Status.TIPFAILED) {
          return String.join("\n", job.getTaskDiagnostics(event.getTaskAttemptId()));
        }
      }
      if (events.length < EVENTS) {
        return job.getStatus().getFailureInfo();
      }
    }
  }
}
