package org.relmine.sandbox.control;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;

/** The ports that clients must know: chosen free once, then kept. */
final class Ports {
  /** Oozie sends e-mail here. Whoever wants it listens, so the port may be taken. */
  private static final String SMTP = "smtp";

  private static final List<String> NAMES =
      List.of(
          "namenode",
          "namenode.web",
          "resourcemanager",
          "resourcemanager.web",
          "resourcemanager.admin",
          "scheduler",
          "tracker",
          "history",
          "history.web",
          "oozie",
          SMTP);

  // Below the ports that Linux and macOS give to outgoing connections.
  private static final int FIRST = 20_000;
  private static final int LAST = 32_000;

  private Ports() {}

  /** Returns the ports in the file, after choosing those that it lacks. */
  static Map<String, Integer> loadOrChoose(Path file) throws IOException {
    Properties kept = new Properties();
    if (Files.exists(file)) {
      try (Reader in = Files.newBufferedReader(file)) {
        kept.load(in);
      }
    }
    Map<String, Integer> ports = new TreeMap<>();
    for (String name : NAMES) {
      while (!kept.containsKey(name)) {
        int port = ThreadLocalRandom.current().nextInt(FIRST, LAST);
        if (!kept.containsValue(Integer.toString(port)) && isFree(port)) {
          kept.setProperty(name, Integer.toString(port));
        }
      }
      String value = kept.getProperty(name).strip();
      int port = value.matches("\\d{1,5}") ? Integer.parseInt(value) : 0;
      if (port < 1 || port > 65_535) {
        throw new SandboxException(name + "=" + value + " in " + file + " is not a port");
      }
      ports.put(name, port);
    }
    try (Writer out = Files.newBufferedWriter(file)) {
      kept.store(out, "Remove a line to have its port chosen again.");
    }
    return ports;
  }

  /** Returns a description of the first port that a daemon needs and cannot have. */
  static Optional<String> firstTaken(Map<String, Integer> ports) throws IOException {
    for (Map.Entry<String, Integer> port : ports.entrySet()) {
      if (!port.getKey().equals(SMTP) && !isFree(port.getValue())) {
        return Optional.of("port " + port.getValue() + " (" + port.getKey() + ")");
      }
    }
    return Optional.empty();
  }

  private static boolean isFree(int port) throws IOException {
    try {
      new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
      return true;
    } catch (BindException taken) {
      return false;
    }
  }
}
