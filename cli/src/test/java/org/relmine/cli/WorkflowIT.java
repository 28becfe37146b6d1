package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.relmine.cli.Installed.relmine;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The packaged workflow on the sandbox. */
public class WorkflowIT {
  /** Below the sample's own rank, so that the two runs agree only if their random starts do. */
  private static final String RANK = "svd.rank=40";

  @Rule public final TemporaryFolder local = new TemporaryFolder();

  private Hdfs hdfs;
  private Path input;
  private Path output;

  @Before
  public void upload() throws IOException {
    hdfs = Hdfs.fresh();
    input = hdfs.write("world.txt", Files.readString(Relmine.SAMPLE));
    output = hdfs.path("out");
  }

  @Test
  public void failsResumesAndAgreesWithALocalRun() throws IOException {
    hdfs.write("out/_RELMINE", "");
    Path obstacle = hdfs.write("out/entities", "A file, where the stage needs a folder.");
    Relmine failed =
        relmine(
            "submit",
            "--input",
            input,
            "--output",
            output,
            "--set",
            RANK,
            "--queue",
            "batch",
            "-Dretries=0",
            "--wait");
    String id = new String(failed.bytes()).strip();
    assertEquals(failed.err(), 1, failed.status());
    assertTrue(
        failed.err(), failed.err().matches("(?s).*relmine: entities failed: [^\n]*/entities.*"));
    assertTrue(failed.err(), failed.err().contains("relmine rerun " + id + " --wait"));
    List<String> finished = finishedActions(id);
    assertEquals(5, finished.size());

    hdfs.fs().delete(obstacle, false);
    assertTrue(
        relmine("rerun", id, "--dry-run")
            .out()
            .matches("(?s).*phrases-4 +unchanged\nentities +would run.*"));
    assertTrue(relmine("rerun", id, "--wait").out().contains("(mahout engine)"));
    assertTrue(relmine("status", output).out().contains(id + " SUCCEEDED"));
    assertEquals(finished, finishedActions(id).subList(0, finished.size()));
    assertTrue(finishedActions(id).stream().anyMatch(action -> action.startsWith(id + "@pmi ")));

    java.nio.file.Path here = local.newFolder().toPath();
    Relmine.run(Relmine.SAMPLE, here, RANK, "svd.engine=mahout").out();
    Installed.assertAgree(
        table -> Relmine.call("export", here, table).out(),
        table -> relmine("export", output, table).out());
    assertTrue(relmine("export", output, "mentions").out().contains(input.toUri().getPath()));
    assertTrue(relmine("similar", output, "X wrote Y").out().contains("Y is a novel by X"));
    assertTrue(relmine("facts", output, "Kafka").out().contains("(Franz Kafka, The Trial)"));
    assertTrue(
        relmine("rerun", output, "--set", "join.top=5", "--dry-run")
            .out()
            .matches("(?s).*svd +unchanged\njoin +would run.*"));
  }

  @Test
  public void refusesBeforeAnyJobStarts() throws IOException {
    relmine("submit", "--input", input, "--output", output, "--oozie", "http://127.0.0.1:1/oozie")
        .assertRefused("cannot reach Oozie", "OOZIE_URL");
    relmine("submit", "--input", hdfs.path("absent"), "--output", output)
        .assertRefused("no file or folder matches", "check the input path");
    relmine("submit", "--input", input, "--output", hdfs.folder())
        .assertRefused("relmine did not create it", "new or empty");
    asStranger().assertRefused("access=WRITE", "permission");
    hdfs.fs().setPermission(input, new FsPermission("600"));
    asStranger().assertRefused("access=READ", "permission");
    assertTrue(
        relmine("submit", "--input", input, "--output", output, "--dry-run")
            .out()
            .contains("would run"));
    assertFalse(hdfs.fs().exists(output));
  }

  private Relmine asStranger() {
    return Installed.start(
        Map.of("HADOOP_USER_NAME", "stranger"),
        Installed.LAUNCHER,
        "submit",
        "--input",
        input,
        "--output",
        output);
  }

  /** As the stock client lists them. A node that ran again would have another launcher's id. */
  private static List<String> finishedActions(String id) {
    return relmine("sandbox", "oozie", "job", "-info", id)
        .out()
        .lines()
        .filter(line -> line.matches(".*@.* OK +(application|job)_.*"))
        .toList();
  }
}
