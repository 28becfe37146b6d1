package org.relmine.sandbox.control;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class PortsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void areDistinctAndKept() throws IOException {
    Path file = folder.getRoot().toPath().resolve("ports");
    Map<String, Integer> ports = Ports.loadOrChoose(file);
    assertEquals(ports.size(), Set.copyOf(ports.values()).size());
    assertEquals(ports, Ports.loadOrChoose(file));
  }

  @Test
  public void refusesWhatIsNotAPort() throws IOException {
    Path file = Files.writeString(folder.newFile().toPath(), "oozie=70000\n");
    assertThrows(SandboxException.class, () -> Ports.loadOrChoose(file));
  }

  @Test
  public void seesAListener() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket socket = new ServerSocket(0, 1, loopback)) {
      int port = socket.getLocalPort();
      assertEquals(
          Optional.of("port " + port + " (oozie)"), Ports.firstTaken(Map.of("oozie", port)));
      assertEquals(Optional.empty(), Ports.firstTaken(Map.of("smtp", port)));
      assertTrue(
          Listener.all().stream()
              .anyMatch(
                  found ->
                      found.pid() == ProcessHandle.current().pid()
                          && found.port() == port
                          && found.address().equals(loopback)));
    }
  }
}
