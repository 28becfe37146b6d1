package org.relmine.cli;

import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class AwkwardNamesTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aFileWithAColonIsReadByNameOrGlob() throws IOException {
    Path file = Files.writeString(folder.getRoot().toPath().resolve("12:30.txt"), "Mary left.");
    for (Path input : List.of(file, file.resolveSibling("*.txt"))) {
      assertTrue(Relmine.call("parse", input).out().contains("# text = Mary left."));
    }
  }

  @Test
  public void aMissingPathThatIsNoValidGlobIsRefused() {
    for (String name : List.of("missing [1.txt", "missing 12:30.txt")) {
      Relmine.call("parse", new File(folder.getRoot(), name))
          .assertRefused(name, "check the input path");
    }
  }
}
