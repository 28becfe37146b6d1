package org.relmine.cli;

import static org.junit.Assert.assertTrue;
import static org.relmine.cli.Installed.relmine;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The stages on the sandbox's YARN, without Oozie. */
public class HadoopJarIT {
  @Rule public final TemporaryFolder local = new TemporaryFolder();

  @Test
  public void agreesWithALocalRun() throws IOException {
    Hdfs hdfs = Hdfs.fresh();
    Path input = hdfs.write("world.txt", Files.readString(Relmine.SAMPLE));
    Path output = hdfs.path("out");
    relmine(
            "sandbox",
            "hadoop",
            "jar",
            Installed.JAR,
            "-D",
            "mapreduce.job.tags=without-oozie",
            "run",
            "--input",
            input,
            "--output",
            output,
            "--set",
            "svd.engine=blas")
        .out();
    assertTrue(
        relmine(
                "sandbox",
                "yarn",
                "application",
                "-list",
                "-appStates",
                "FINISHED",
                "-appTags",
                "without-oozie")
            .out()
            .contains("relmine relations"));
    java.nio.file.Path here = local.newFolder().toPath();
    Relmine.run(Relmine.SAMPLE, here).out();
    Installed.assertAgree(
        table -> Relmine.call("export", here, table).out(),
        table -> relmine("export", output, table).out());
  }
}
