package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** A platform with no OpenBLAS and no Vector API. */
public class BareJvmTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aRunFindsTheSameRelations() throws Exception {
    Path bare = folder.newFolder().toPath();
    Path usual = folder.newFolder().toPath();
    File log = folder.newFile();
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dorg.bytedeco.javacpp.platform=linux-unknown",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                "--input",
                Relmine.SAMPLE.toString(),
                "--output",
                bare.toString())
            .redirectErrorStream(true)
            .redirectOutput(log)
            .start();
    assertEquals(0, run.waitFor());
    assertTrue(Files.readString(log.toPath()).contains("(mahout engine)"));
    assertTrue(Relmine.run(Relmine.SAMPLE, usual).out().contains("(blas engine)"));
    Installed.assertAgree(
        table -> Relmine.call("export", usual, table).out(),
        table -> Relmine.call("export", bare, table).out());
  }
}
