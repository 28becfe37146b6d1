package org.relmine.sandbox.control;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class StateTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void isPrivate() throws IOException {
    Path root = folder.getRoot().toPath().resolve("new/sandbox");
    new State(root).create();
    assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(root)));
  }

  @Test
  public void refusesAFolderWithOtherFiles() throws IOException {
    folder.newFolder("lib");
    assertThrows(SandboxException.class, new State(folder.getRoot().toPath())::create);
  }

  @Test
  public void refusesAPathThatYarnWouldSplit() {
    assertThrows(SandboxException.class, () -> new State(Path.of("/my sandbox")));
  }
}
