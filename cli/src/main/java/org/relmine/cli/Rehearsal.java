package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.fs.FileUtil;
import org.relmine.core.vector.Fvecs;

/**
 * Runs the short commands once on the sample, so that bin/relmine can archive the classes they
 * load.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** The argument is the sample's path. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("relmine-");
    String result = folder.resolve("result").toString();
    String sentence = "Franz Kafka wrote \"The Trial\" in Prague.";
    System.setIn(new ByteArrayInputStream(sentence.getBytes(UTF_8)));
    String vectors = folder.resolve("vectors.fvecs").toString();
    try (OutputStream out = Files.newOutputStream(Path.of(vectors))) {
      Fvecs.write(new float[] {1}, out);
      Fvecs.write(new float[] {1}, out);
    }
    for (List<String> command :
        List.of(
            // Sparse vectors spare the SVD, and the unpacking of its native library.
            List.of("run", "--input", args[0], "--output", result, "--set", "join.vectors=sparse"),
            List.of(
                "join", "--vectors", vectors, "--threshold", "0.5", "--output", vectors + ".tsv"),
            List.of("status", result),
            List.of("similar", result, "X writes Y"),
            List.of("similar", result, "X wrot Y"),
            List.of("relations", result),
            List.of("relations", result, "X wrote Y", "--json"),
            List.of("facts", result, "X wrote Y", "--format", "csv"),
            List.of("facts", result, "Kafka"),
            List.of("explain", result, "X wrote Y", "Y is a novel by X"),
            List.of("explain", result, sentence),
            List.of("extract", result))) {
      Main.run(
          OutputStream.nullOutputStream(),
          OutputStream.nullOutputStream(),
          command.toArray(String[]::new));
    }
    FileUtil.fullyDelete(folder.toFile());
    System.exit(0);
  }
}
