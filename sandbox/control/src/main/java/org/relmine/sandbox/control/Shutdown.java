package org.relmine.sandbox.control;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.relmine.sandbox.agent.ProcessRecords;
import org.relmine.sandbox.agent.ProcessRecords.Running;

/** Ends the recorded processes of a sandbox and their descendants, and no others. */
final class Shutdown {
  /** HDFS and Oozie's database both log ahead, so a kill after this loses nothing. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final int POLL_MILLIS = 50;

  private Shutdown() {}

  static void run(State state) throws IOException, InterruptedException {
    Instant begin = Instant.now();
    Set<ProcessHandle> asked = new HashSet<>();
    List<Running> left = withDescendants(state.processes());
    while (!left.isEmpty()) {
      Duration waited = Duration.between(begin, Instant.now());
      if (waited.compareTo(PATIENCE) > 0) {
        throw new SandboxException("process " + left.get(0).handle().pid() + " does not end");
      }
      for (Running process : left) {
        if (waited.compareTo(GRACE) > 0) {
          process.handle().destroyForcibly();
        } else if (asked.add(process.handle())) {
          process.handle().destroy();
        }
      }
      Thread.sleep(POLL_MILLIS);
      left = withDescendants(state.processes());
    }
    FileUtils.deleteDirectory(state.run().toFile());
  }

  /** Records descendants too, because nothing ties them to the sandbox once their parent ends. */
  static List<Running> withDescendants(ProcessRecords records) throws IOException {
    List<Running> recorded = records.running();
    Set<ProcessHandle> known = new HashSet<>(recorded.stream().map(Running::handle).toList());
    for (Running process : recorded) {
      for (ProcessHandle descendant : process.handle().descendants().toList()) {
        if (known.add(descendant)) {
          records.add(descendant, descendant.info().command().orElse("process"));
        }
      }
    }
    // A container's JVM may be recorded here before its agent records it under its main class.
    Map<ProcessHandle, Running> byId = new TreeMap<>();
    for (Running process : records.running()) {
      byId.merge(
          process.handle(),
          process,
          (one, other) -> one.name().compareTo(other.name()) < 0 ? one : other);
    }
    return List.copyOf(byId.values());
  }
}
