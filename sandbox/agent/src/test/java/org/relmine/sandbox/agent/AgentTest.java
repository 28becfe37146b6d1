package org.relmine.sandbox.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class AgentTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** Asks for wildcard sockets and the local host, and prints the addresses that it got. */
  public static final class Probe {
    public static void main(String[] args) throws IOException {
      try (ServerSocketChannel channel = ServerSocketChannel.open().bind(null);
          DatagramSocket udp = new DatagramSocket()) {
        System.out.println(
            ((InetSocketAddress) channel.getLocalAddress()).getAddress().getHostAddress());
        System.out.println(udp.getLocalAddress().getHostAddress());
        System.out.println(InetAddress.getLocalHost().getHostAddress());
      }
    }
  }

  @Test
  public void keepsAJvmOnLoopbackAndRecordsIt() throws Exception {
    File records = folder.newFolder();
    // With an empty hosts file, only the agent can say that the local host is loopback.
    Process probe =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-javaagent:" + agentJar() + "=" + records,
                "-Djdk.net.hosts.file=" + folder.newFile(),
                "-Djava.net.preferIPv4Stack=true",
                "-cp",
                System.getProperty("java.class.path"),
                Probe.class.getName())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    List<String> lines = new String(probe.getInputStream().readAllBytes(), UTF_8).lines().toList();

    assertEquals(0, probe.waitFor());
    assertEquals(Collections.nCopies(3, "127.0.0.1"), lines);
    String record = records.list()[0];
    assertTrue(record, record.startsWith(probe.pid() + "_") && record.endsWith("_AgentTest$Probe"));
  }

  /** The real jar is built after the tests, so this one only names the class. */
  private Path agentJar() throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", Agent.class.getName());
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    Path jar = folder.newFile("agent.jar").toPath();
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return jar;
  }
}
