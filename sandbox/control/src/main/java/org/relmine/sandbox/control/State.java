package org.relmine.sandbox.control;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.relmine.sandbox.agent.ProcessRecords;

/** The layout of the folder that holds everything about one sandbox. */
record State(Path root) {
  State {
    // YARN pastes these paths into shell commands, classpaths and URIs without quoting.
    if (!root.toString().matches("[\\w/.@+-]+")) {
      throw new SandboxException(
          "YARN cannot run in "
              + root
              + "; set RELMINE_SANDBOX to a path of ASCII letters, digits and /._-+@");
    }
  }

  boolean exists() {
    return Files.isDirectory(records());
  }

  /** Creates the folder, private to the user. Refuses one that holds anything else. */
  void create() throws IOException {
    Files.createDirectories(root);
    try (Stream<Path> entries = Files.list(root)) {
      if (entries.findAny().isPresent() && !exists()) {
        throw new SandboxException(
            root + " holds other files; set RELMINE_SANDBOX to a new folder");
      }
    }
    Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
    Files.createDirectories(records());
    Files.createDirectories(root.resolve("logs"));
  }

  ProcessRecords processes() {
    return new ProcessRecords(records());
  }

  Path records() {
    return root.resolve("sandbox-processes");
  }

  Path lock() {
    return root.resolve("lock");
  }

  Path ports() {
    return root.resolve("ports.properties");
  }

  Path hadoopConf() {
    return root.resolve("conf");
  }

  Path oozieHome() {
    return root.resolve("oozie");
  }

  Path lib() {
    return root.resolve("lib");
  }

  /** The JAVA_HOME of containers, which holds only a script that starts the real JVM. */
  Path javaHome() {
    return root.resolve("jdk");
  }

  /** What lasts only from a start to the next stop. */
  Path run() {
    return root.resolve("run");
  }

  /** The export lines. They are written last, so they also say that the start succeeded. */
  Path exports() {
    return run().resolve("exports");
  }

  Path log(String name) {
    return root.resolve("logs").resolve(name + ".log");
  }
}
