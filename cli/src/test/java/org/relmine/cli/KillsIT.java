package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.relmine.cli.Installed.relmine;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Three workflows at once on the sandbox, while its containers, launchers and Oozie are killed. */
public class KillsIT {
  private static final List<String> VICTIMS =
      List.of(
          "YarnChild",
          "LauncherAM",
          "MRAppMaster",
          "YarnChild",
          "LauncherAM",
          "EmbeddedOozieServer");

  @Rule public final TemporaryFolder local = new TemporaryFolder();

  @Test
  public void theLastResultStaysWholeAndARerunEndsAsALocalRunDoes() throws Exception {
    Hdfs hdfs = Hdfs.fresh();
    Path text = hdfs.write("world.txt", Files.readString(Relmine.SAMPLE));
    Path labelled = hdfs.write("labelled.txt", Files.readString(TaggerTest.LABELLED));
    Path parsed = hdfs.write("in/world.conllu", Relmine.call("parse", Relmine.SAMPLE).out());
    try (OutputStream out =
        new ZstdOutputStream(hdfs.fs().create(hdfs.path("in/abstracts.jsonl.zst")))) {
      Files.copy(TaggerTest.ABSTRACTS, out);
    }
    Path model = hdfs.path("model");
    relmine("tagger", "train", "--input", labelled, "--model", model).out();
    Path relations = hdfs.path("relations");
    // Two runs at once take turns.
    Object[] first = {
      "run",
      "--input",
      hdfs.write("first.txt", ThreeNights.paragraphs(0, 12)),
      "--output",
      relations
    };
    Stream.of(first, first).parallel().forEach(args -> relmine(args).out());
    String earlier = relmine("export", relations, "facts").out();

    List<String> jobs =
        Stream.of(
                relmine(
                    "submit", "--input", text, "--output", relations, "--set", "svd.engine=blas"),
                relmine(
                    "tagger",
                    "apply",
                    "--model",
                    model,
                    "--input",
                    parsed.getParent(),
                    "--output",
                    hdfs.path("tagged"),
                    "--set",
                    "run.split-bytes=30000",
                    "--set",
                    "run.reducers=2",
                    "--submit"),
                relmine(
                    "tagger",
                    "train",
                    "--input",
                    labelled,
                    "--model",
                    hdfs.path("trained"),
                    "--submit"))
            .map(submitted -> submitted.out().strip())
            .toList();
    Random random = new Random(1);
    for (String victim : VICTIMS) {
      kill(victim, random);
    }
    relmine("sandbox", "start").out();
    assertEquals(earlier, relmine("export", relations, "facts").out());
    for (String job : jobs) {
      if (relmine("status", job, "--wait").status() != 0) {
        relmine("rerun", job, "--wait").out();
      }
    }

    Object here = local.newFolder();
    relmine("run", "--input", text, "--output", here).out();
    Installed.assertAgree(
        table -> Relmine.call("export", here, table).out(),
        table -> relmine("export", relations, table).out());
    assertTaggedAsHere(hdfs, parsed.getParent());
  }

  private void assertTaggedAsHere(Hdfs hdfs, Path input) throws Exception {
    Object tagged = local.newFolder();
    relmine(
            "tagger",
            "apply",
            "--model",
            hdfs.path("trained"),
            "--input",
            input,
            "--output",
            "file:" + tagged)
        .out();
    assertEquals(
        Installed.rows(Relmine.call("export", tagged, "spans").out()),
        Installed.rows(relmine("export", hdfs.path("tagged"), "spans").out()));
  }

  /** One of this sandbox's own processes, as it lists them. */
  private static void kill(String name, Random random) throws InterruptedException {
    for (int tries = 0; tries < 200; tries++) {
      Thread.sleep(random.nextInt(2000));
      List<String> ids =
          new String(relmine("sandbox", "status").bytes())
              .lines()
              .filter(line -> line.matches("process \\d+ " + name))
              .map(line -> line.split(" ")[1])
              .toList();
      if (!ids.isEmpty()
          && ProcessHandle.of(Long.parseLong(ids.get(random.nextInt(ids.size()))))
              .filter(ProcessHandle::destroyForcibly)
              .isPresent()) {
        return;
      }
    }
    throw new AssertionError("No " + name + " ran");
  }
}
