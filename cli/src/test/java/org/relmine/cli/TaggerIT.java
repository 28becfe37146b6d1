package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.relmine.cli.Installed.relmine;

import java.io.IOException;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The tagger's workflows on the sandbox. */
public class TaggerIT {
  @Rule public final TemporaryFolder local = new TemporaryFolder();

  @Test
  public void trainsAndAppliesThroughOozieAsOnThisMachine() throws IOException {
    Hdfs hdfs = Hdfs.fresh();
    Path labelled = hdfs.write("labelled.txt", Files.readString(TaggerTest.LABELLED));
    Path abstracts = hdfs.write("abstracts.jsonl", Files.readString(TaggerTest.ABSTRACTS));
    Path model = hdfs.path("Model");
    Path output = hdfs.path("out");
    relmine(
            "tagger",
            "train",
            "--input",
            labelled,
            "--model",
            model,
            "--submit",
            "--wait",
            "-Dretries=0")
        .out();
    relmine(
            "tagger",
            "apply",
            "--model",
            model,
            "--input",
            abstracts,
            "--output",
            output,
            "--submit",
            "--wait",
            "-Dretries=0")
        .out();

    Object localModel = local.newFolder();
    Object localOutput = local.newFolder();
    Relmine.call("tagger", "train", "--input", TaggerTest.LABELLED, "--model", localModel).out();
    Relmine.call(
            "tagger",
            "apply",
            "--model",
            localModel,
            "--input",
            TaggerTest.ABSTRACTS,
            "--output",
            localOutput)
        .out();
    assertEquals(Relmine.call("trend-map", localOutput).out(), relmine("trend-map", output).out());
  }
}
