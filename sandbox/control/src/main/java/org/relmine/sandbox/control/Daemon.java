package org.relmine.sandbox.control;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A JVM of the sandbox that runs in the background and writes to a log. */
record Daemon(String name, Process process, Path log) {
  static Daemon launch(
      State state, String name, List<String> options, String mainClass, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.addAll(List.of("nohup", System.getProperty("java.home") + "/bin/java"));
    command.addAll(SiteFiles.agentOptions(state));
    // Daemons do little work, so the optimising compiler would only take cores from the jobs.
    command.addAll(List.of("-Xms256m", "-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(
        List.of(
            "-XX:+ExitOnOutOfMemoryError",
            "-Djava.io.tmpdir=" + state.run(),
            "-Dsandbox.log.level=INFO"));
    command.addAll(options);
    command.add(mainClass);
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(state.run().toFile())
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .redirectOutput(state.log(name).toFile());
    Map<String, String> environment = builder.environment();
    // Settings meant for another cluster must not reach this one.
    environment.keySet().removeIf(key -> key.matches("(HADOOP|YARN|OOZIE)_.*|CLASSPATH"));
    environment.put("JAVA_HOME", state.javaHome().toString());
    environment.put("HADOOP_HOME", state.run().toString());
    environment.put("HADOOP_CONF_DIR", state.hadoopConf().toString());
    Process process = builder.start();
    // The agent writes the same record, but a stop may come before it does.
    state.processes().add(process.toHandle(), mainClass);
    return new Daemon(name, process, state.log(name));
  }

  /** Describes the end of the process, with the deepest cause in its log. */
  SandboxException ended() throws IOException {
    return failure("ended with status " + process.exitValue() + lastError());
  }

  SandboxException failure(String what) {
    return new SandboxException(name + " " + what + "; see " + log);
  }

  private String lastError() throws IOException {
    try (Stream<String> lines = Files.lines(log, ISO_8859_1)) {
      return lines
          .filter(
              line ->
                  line.matches("(Caused by: |Error|Exception in |[\\w.]+(Exception|Error)\\b).*"))
          .reduce((earlier, later) -> later)
          .map(line -> ": " + line.replaceFirst("^Caused by: ", ""))
          .orElse("");
    }
  }
}
