package org.relmine.sandbox.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Starts the daemons of a stopped sandbox, and waits until they can take work. */
final class Startup {
  private static final String HADOOP_MAIN = "org.relmine.sandbox.cluster.HadoopDaemons";
  private static final String ARCHIVE_MAIN = "org.relmine.sandbox.cluster.ClassArchive";
  private static final String OOZIE_MAIN = "org.apache.oozie.server.EmbeddedOozieServer";
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final int POLL_MILLIS = 100;
  private static final int HTTP_TIMEOUT_MILLIS = 5_000;

  private final State state;
  private final Libraries libraries;
  private final List<Daemon> daemons = new ArrayList<>();

  Startup(State state) {
    this.state = state;
    this.libraries = new Libraries(state.lib());
  }

  /** Whether a start finished, and both its daemons still run. */
  static boolean isComplete(State state) throws IOException {
    if (!Files.exists(state.exports())) {
      return false;
    }
    List<String> names =
        state.processes().running().stream().map(process -> "." + process.name()).toList();
    return names.stream().anyMatch(HADOOP_MAIN::endsWith)
        && names.stream().anyMatch(OOZIE_MAIN::endsWith);
  }

  void run(Path modules) throws IOException, InterruptedException {
    Map<String, Integer> ports = Ports.loadOrChoose(state.ports());
    requireFree(ports);
    libraries.install(modules);
    new SiteFiles(state, ports).write();
    Files.createDirectories(state.run());

    System.err.println("sandbox: starting HDFS");
    Path hdfsReady = state.run().resolve("hdfs-ready");
    Path yarnReady = state.run().resolve("yarn-ready");
    Daemon hadoop =
        Daemon.launch(
            state,
            "hadoop",
            List.of("-cp", hadoopClasspath()),
            HADOOP_MAIN,
            libraries.sharelibJar().toString(),
            hdfsReady.toString(),
            yarnReady.toString());
    daemons.add(hadoop);
    await(hadoop, () -> Files.exists(hdfsReady));

    System.err.println("sandbox: starting YARN and Oozie");
    Daemon oozie = Daemon.launch(state, "oozie", oozieOptions(), OOZIE_MAIN);
    daemons.add(oozie);
    await(hadoop, () -> Files.exists(yarnReady));
    if (!Files.exists(libraries.classArchive())) {
      archiveClasses();
    }
    String url = "http://127.0.0.1:" + ports.get("oozie") + "/oozie";
    await(
        oozie,
        () ->
            answers(url + "/v2/admin/status", "NORMAL")
                && answers(url + "/v2/admin/list_sharelib?lib=oozie", "oozie-sharelib-oozie"));

    // State admits no quote in its path.
    Files.write(
        state.exports(),
        List.of(
            "export HADOOP_CONF_DIR='" + state.hadoopConf() + "'",
            "export OOZIE_URL='" + url + "'"));
    System.err.println("sandbox: ready");
  }

  private void requireFree(Map<String, Integer> ports) throws IOException {
    Optional<String> taken = Ports.firstTaken(ports);
    if (taken.isPresent()) {
      String cause = taken.get() + " is taken; free it, or remove its line from " + state.ports();
      Files.writeString(state.log("hadoop"), cause + "\n");
      throw new SandboxException(cause + "; see " + state.log("hadoop"));
    }
  }

  private void archiveClasses() throws IOException, InterruptedException {
    System.err.println("sandbox: running a first job, to make later ones start faster");
    Path loaded = state.run().resolve("classes");
    Daemon warmUp =
        Daemon.launch(
            state,
            "warm-up",
            List.of("-cp", hadoopClasspath(), "-XX:DumpLoadedClassList=" + loaded),
            ARCHIVE_MAIN,
            libraries.clusterJars(),
            loaded.toString(),
            libraries.classArchive().toString());
    await(warmUp, () -> !warmUp.process().isAlive());
    if (warmUp.process().exitValue() != 0) {
      throw warmUp.ended();
    }
  }

  private String hadoopClasspath() {
    return libraries.clusterJars() + ":" + state.hadoopConf();
  }

  private List<String> oozieOptions() {
    Path home = state.oozieHome();
    return List.of(
        "-cp",
        home + ":" + libraries.oozieJars() + ":" + libraries.clusterJars(),
        "-Doozie.home.dir=" + home,
        "-Doozie.config.dir=" + home.resolve("conf"),
        "-Doozie.data.dir=" + home.resolve("data"),
        "-Doozie.log.dir=" + state.log("oozie").getParent(),
        "-Doozie.instance.id=sandbox");
  }

  private void await(Daemon awaited, BooleanSupplier ready)
      throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    do {
      Thread.sleep(POLL_MILLIS);
      for (Daemon daemon : daemons) {
        if (!daemon.process().isAlive()) {
          throw daemon.ended();
        }
      }
      if (Instant.now().isAfter(deadline)) {
        throw awaited.failure("was not ready within " + PATIENCE.toMinutes() + " minutes");
      }
    } while (!ready.getAsBoolean());
  }

  private static boolean answers(String url, String expected) {
    try {
      URLConnection connection = URI.create(url).toURL().openConnection(Proxy.NO_PROXY);
      connection.setConnectTimeout(HTTP_TIMEOUT_MILLIS);
      connection.setReadTimeout(HTTP_TIMEOUT_MILLIS);
      try (InputStream body = connection.getInputStream()) {
        return new String(body.readAllBytes(), UTF_8).contains(expected);
      }
    } catch (IOException notYet) {
      return false;
    }
  }
}
