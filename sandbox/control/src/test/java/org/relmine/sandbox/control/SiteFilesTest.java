package org.relmine.sandbox.control;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.w3c.dom.NodeList;

public class SiteFilesTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final Map<String, String> settings = new HashMap<>();
  private State state;
  private Map<String, Integer> ports;

  @Before
  public void writeAndRead() throws Exception {
    Path root = folder.newFolder().toPath();
    state = new State(root);
    ports = Ports.loadOrChoose(state.ports());
    new SiteFiles(state, ports).write();
    for (File file : xmlFiles(root)) {
      NodeList properties =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(file)
              .getElementsByTagName("property");
      for (int i = 0; i < properties.getLength(); i++) {
        settings.put(
            properties.item(i).getFirstChild().getTextContent(),
            properties.item(i).getLastChild().getTextContent());
      }
    }
  }

  @Test
  public void everyAddressIsLoopback() {
    assertEquals("hdfs://127.0.0.1:" + ports.get("namenode"), settings.get("fs.defaultFS"));
    settings.forEach(
        (key, value) -> {
          if (key.matches(".*(address|hostname|host|hosts)")) {
            assertTrue(key, value.matches("(127\\.0\\.0\\.1|localhost)(:\\d+)?"));
          }
        });
  }

  @Test
  public void everyContainerGetsTheAgent() {
    assertTrue(
        settings
            .get("yarn.nodemanager.admin-env.JAVA_TOOL_OPTIONS")
            .startsWith(" -javaagent:" + state.lib()));
  }

  @Test
  public void twoLargeWorkflowsLeaveRoomForATask() {
    int node = Integer.parseInt(settings.get("yarn.nodemanager.resource.memory-mb"));
    double masters =
        node
            * Double.parseDouble(
                settings.get("yarn.scheduler.capacity.maximum-am-resource-percent"));
    assertTrue(masters >= 2 * (4096 + 3072));
    assertTrue(node - masters >= 3072);
  }

  private static List<File> xmlFiles(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.map(Path::toFile).filter(file -> file.getName().endsWith(".xml")).toList();
    }
  }
}
