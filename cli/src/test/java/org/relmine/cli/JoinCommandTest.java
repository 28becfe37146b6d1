package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.vector.Fvecs;
import org.relmine.core.vector.Vectors;

public class JoinCommandTest {
  private static final String EARLIER = "an earlier result";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private Path vectors;
  private Path output;

  @Before
  public void startWithAnEarlierOutput() throws IOException {
    vectors = folder.getRoot().toPath().resolve("in [1] 100%20: ${user.name}.fvecs");
    output = Files.writeString(vectors.resolveSibling("pairs.tsv"), EARLIER);
  }

  @Test
  public void listsEachPairAtOrAboveTheThresholdOnceInRowOrder() throws IOException {
    write(new float[][] {{1, 1, 0}, {0, 0, 0}, {3e30f, 0, 3e30f}, {-1, 0, 0}, {2e-30f, 2e-30f, 0}});
    assertEquals(0, join("--threads", "2", "--set", "join.block-size=2", "--set", "join.recall=1"));
    assertEquals(
        "row\tother\tcosine\n0\t2\t0.50000\n0\t4\t1.00000\n2\t4\t0.50000\n",
        Files.readString(output));
  }

  @Test
  public void givesTheSamePairsInAJvmWithoutTheVectorModule() throws Exception {
    Random random = new Random(1);
    write(
        Stream.generate(() -> Vectors.toFloats(random.doubles(9, -1, 1).toArray()))
            .limit(101)
            .toArray(float[][]::new));
    assertEquals(0, join());
    List<String> expected = pairsWithoutCosines();
    Files.delete(output);
    Installed.inJvm(List.of(), arguments().toArray()).out();
    assertEquals(expected, pairsWithoutCosines());
  }

  @Test
  public void readsAPipe() throws Exception {
    write(new float[][] {{1, 0}, {0, 1}, {2, 0}});
    Path file = Files.move(vectors, vectors.resolveSibling("stored"));
    assertEquals(0, new ProcessBuilder("mkfifo", vectors.toString()).start().waitFor());
    Process writer = new ProcessBuilder("cp", file.toString(), vectors.toString()).start();
    assertEquals(0, join());
    assertEquals(0, writer.waitFor());
    assertEquals(List.of("row\tother", "0\t2"), pairsWithoutCosines());
  }

  @Test
  public void makesNoTopKCut() throws IOException {
    write(Stream.generate(() -> new float[] {1, 2}).limit(70).toArray(float[][]::new));
    assertEquals(0, join());
    assertEquals(1 + 70 * 69 / 2, Files.readAllLines(output).size());
  }

  @Test
  public void writesOnlyTheHeaderIfNothingMatches() throws IOException {
    write(new float[][] {{1, 0}, {0, 1}});
    assertEquals(0, join());
    assertEquals(1, Files.readAllLines(output).size());
  }

  @Test
  public void refusesATruncatedFile() throws IOException {
    write(new float[][] {{1, 0}, {0, 1}});
    Files.write(vectors, Arrays.copyOf(Files.readAllBytes(vectors), 21));
    assertRefused("is cut short");
  }

  @Test
  public void refusesMixedDimensions() throws IOException {
    write(new float[][] {{1, 0}, {0, 1, 0}});
    assertRefused("has 3 dimensions, but row 0 has 2");
  }

  @Test
  public void refusesValuesThatAreNotFinite() throws IOException {
    write(new float[][] {{1, 0}, {Float.NaN, 1}});
    assertRefused("holds NaN");
  }

  @Test
  public void refusesAnotherFormat() throws IOException {
    Files.writeString(vectors, "0.5 0.25\n");
    assertRefused("give an fvecs file");
  }

  @Test
  public void refusesAnEmptyFile() throws IOException {
    write(new float[0][]);
    assertRefused("is empty");
  }

  @Test
  public void refusesAMissingFile() throws IOException {
    assertRefused("cannot read");
  }

  @Test
  public void refusesASettingThatItWouldIgnore() throws IOException {
    assertRefused("no setting 'join.top'", "--set", "join.top=3");
  }

  @Test
  public void neverOverwritesItsInput() throws IOException {
    vectors = output;
    assertRefused("holds the vectors");
  }

  private void assertRefused(String cause, String... options) throws IOException {
    assertEquals(2, join(options));
    assertEquals(1, err.toString().lines().count());
    assertTrue(err.toString(), err.toString().contains(cause));
    assertEquals(EARLIER, Files.readString(output));
    try (Stream<Path> files = Files.list(output.getParent())) {
      assertTrue(files.allMatch(file -> file.equals(output) || file.equals(vectors)));
    }
  }

  private void write(float[][] rows) throws IOException {
    try (OutputStream out = Files.newOutputStream(vectors)) {
      for (float[] row : rows) {
        Fvecs.write(row, out);
      }
    }
  }

  private List<String> pairsWithoutCosines() throws IOException {
    return Files.readAllLines(output).stream()
        .map(line -> line.substring(0, line.lastIndexOf('\t')))
        .toList();
  }

  private List<String> arguments(String... options) {
    List<String> args =
        new ArrayList<>(
            List.of(
                "join",
                "--vectors",
                vectors.toString(),
                "--threshold",
                "0.5",
                "--output",
                output.toString()));
    args.addAll(List.of(options));
    return args;
  }

  private int join(String... options) {
    return Main.run(
        OutputStream.nullOutputStream(), err, arguments(options).toArray(String[]::new));
  }
}
