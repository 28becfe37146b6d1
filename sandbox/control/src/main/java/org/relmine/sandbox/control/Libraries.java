package org.relmine.sandbox.control;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/**
 * The sandbox's own copy of its jars. With it, a running sandbox outlives a rebuild, and YARN never
 * sees the checkout's path.
 */
record Libraries(Path folder) {
  /** Copies the jars that Maven built or listed under {@code modules}, unless nothing changed. */
  void install(Path modules) throws IOException {
    Map<Path, Path> sources = new LinkedHashMap<>();
    sources.put(agent(), modules.resolve("agent/target/agent.jar"));
    sources.put(
        folder.resolve("cluster/cluster.jar"), modules.resolve("cluster/target/cluster.jar"));
    for (String module : List.of("cluster", "oozie")) {
      String classpath = Files.readString(modules.resolve(module).resolve("target/classpath"));
      for (String entry : classpath.strip().split(File.pathSeparator, -1)) {
        Path jar = Path.of(entry);
        sources.put(folder.resolve(module).resolve(jar.getFileName()), jar);
      }
    }
    List<String> contents =
        new ArrayList<>(List.of(System.getProperty("java.home") + " " + Runtime.version()));
    for (Path jar : sources.values()) {
      contents.add(jar.getFileName() + " " + FileUtils.checksumCRC32(jar.toFile()));
    }
    Path installed = folder.resolve("contents");
    if (Files.exists(installed) && Files.readAllLines(installed).equals(contents)) {
      return;
    }
    FileUtils.deleteDirectory(folder.toFile());
    for (Map.Entry<Path, Path> jar : sources.entrySet()) {
      FileUtils.copyFile(jar.getValue().toFile(), jar.getKey().toFile());
    }
    Files.write(installed, contents);
  }

  Path agent() {
    return folder.resolve("agent.jar");
  }

  String clusterJars() {
    return folder + "/cluster/*";
  }

  String oozieJars() {
    return folder + "/oozie/*";
  }

  Path sharelibJar() throws IOException {
    try (var jars = Files.newDirectoryStream(folder.resolve("oozie"), "oozie-sharelib-oozie-*")) {
      return jars.iterator().next();
    }
  }

  Path classArchive() {
    return folder.resolve("classes.jsa");
  }
}
