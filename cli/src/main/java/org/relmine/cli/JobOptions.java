package org.relmine.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import org.relmine.core.InputException;
import org.relmine.workflows.oozie.JobProperties;
import org.relmine.workflows.oozie.Submission;
import picocli.CommandLine.Option;

/** The options that shape a new Oozie job. */
final class JobOptions {
  @Option(names = "--queue", paramLabel = "NAME", description = "The YARN queue.")
  private @Nullable String queue;

  @Option(names = "--email", paramLabel = "ADDRESS", description = "Who is told of a failure.")
  private @Nullable String email;

  @Option(
      names = "--applications",
      paramLabel = "DIR",
      description = "Where on HDFS each version is deployed (default: .relmine/apps at home).")
  private Path applications = new Path(".relmine/apps");

  @Option(
      names = "-D",
      paramLabel = "NAME=VALUE",
      description = "A property of workflows/oozie/job.properties, such as retries=0.")
  private Map<String, String> overrides = new LinkedHashMap<>();

  Path applications() {
    return applications;
  }

  boolean hasEmail() {
    return email != null;
  }

  void applyTo(Submission job) {
    if (queue != null) {
      job.properties().put("queueName", plain("--queue", queue));
    }
    if (email != null) {
      job.properties().put("notifyEmail", plain("--email", email));
    }
    for (String name : overrides.keySet()) {
      if (JobProperties.NAMES.contains(name)) {
        throw new InputException("-D cannot set " + name, "use the command's own option for it");
      }
    }
    job.properties().putAll(overrides);
  }

  static void print(Submission job, PrintWriter out) {
    job.properties().forEach((name, value) -> out.println(name + "=" + value));
  }

  /** Oozie pastes these into XML as they are. */
  private static String plain(String option, String value) {
    if (!value.matches("[\\w.@+,%=-]+")) {
      throw new InputException(
          option + " cannot be '" + value + "'", "give a plain name or address");
    }
    return value;
  }
}
