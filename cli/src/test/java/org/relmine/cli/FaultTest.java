package org.relmine.cli;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import it.unimi.dsi.fastutil.HashCommon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/**
 * Seeded faults in local runs of every workflow. After each, a whole result is published, and the
 * same command again gives that of an undisturbed run. -Dfaults=N sets the runs of each kind.
 */
public class FaultTest {
  private static final int RUNS = Integer.getInteger("faults", 4);
  private static final List<Disturbed> WORK = new ArrayList<>();

  @ClassRule public static final TemporaryFolder SHARED = new TemporaryFolder();

  private interface Fault {
    void strike(Disturbed work, Path output, Random random) throws Exception;
  }

  @BeforeClass
  public static void runUndisturbed() throws IOException {
    WORK.add(Disturbed.batch(SHARED.newFolder().toPath()));
    WORK.add(Disturbed.training(SHARED.newFolder().toPath()));
    WORK.add(Disturbed.applying(SHARED.newFolder().toPath()));
    WORK.add(Disturbed.night(SHARED.newFolder().toPath()));
  }

  @Test
  public void aKill() throws Exception {
    survive(
        WORK,
        (work, output, random) -> {
          Path log = SHARED.newFile().toPath();
          Process run = spawn(work, output, log);
          // Counted in stages, the moment does not depend on the machine's speed.
          int stages =
              random.nextInt(
                  (int) Files.list(work.earlier()).filter(Files::isDirectory).count() + 1);
          while (run.isAlive()
              && (!Files.exists(output.resolve("_scratch"))
                  || Files.readAllLines(log).size() < stages)) {
            Thread.sleep(1);
          }
          Thread.sleep(random.nextInt(1 << random.nextInt(9)));
          run.destroyForcibly().waitFor();
          assertWhole(work, output);
        });
  }

  /** A night keeps notes, which need more of a file system than this one has. */
  @Test
  public void aFullDisk() throws Exception {
    assumeTrue(Files.exists(Path.of("/dev/full")));
    survive(
        WORK.subList(0, 3),
        (work, output, random) -> {
          FillingDisk.FILES_LEFT.set(Integer.MAX_VALUE);
          work.run("filling:" + work.start(SHARED.newFolder().toPath())).out();
          FillingDisk.FILES_LEFT.set(
              random.nextInt(Integer.MAX_VALUE - FillingDisk.FILES_LEFT.get()));
          Relmine run = work.run("filling:" + output);
          assertTrue(run.err(), run.status() == 0 || run.err().contains("No space left on device"));
          assertFalse(run.err(), run.err().contains("\tat "));
          assertWhole(work, output);
        });
  }

  @Test
  public void aDamagedOrMissingFile() throws Exception {
    survive(
        WORK,
        (work, output, random) -> {
          work.run(output).out();
          List<Path> files;
          try (Stream<Path> all = Files.walk(output)) {
            files =
                all.filter(
                        file -> file.toString().endsWith(".avro") || file.endsWith("manifest.json"))
                    .filter(file -> !Files.exists(work.earlier().resolve(output.relativize(file))))
                    .sorted(
                        Comparator.comparing(
                            file ->
                                output
                                    .relativize(file)
                                    .toString()
                                    .replaceAll("\\p{XDigit}{20}", "")))
                    .toList();
          }
          Path file = files.get(random.nextInt(files.size()));
          byte[] bytes = Files.readAllBytes(file);
          int at = random.nextInt(bytes.length);
          bytes[at] ^= (byte) (1 << random.nextInt(8));
          switch (random.nextInt(file.endsWith("manifest.json") ? 2 : 3)) {
            case 0 -> Files.delete(file);
            case 1 -> Files.write(file, Arrays.copyOf(bytes, at));
            default -> Files.write(file, bytes);
          }
          for (int which = 0; which < work.after().size(); which++) {
            Relmine read = work.read(which, output);
            if (read.status() == 0) {
              assertEquals(work.after().get(which), read.out());
            } else {
              assertTrue(read.err(), read.err().contains("is damaged"));
            }
          }
        });
  }

  @Test
  public void twoRunsAtOnceAndQueriesMeanwhile() throws Exception {
    survive(
        WORK,
        (work, output, random) -> {
          Map<Process, Path> runs = new HashMap<>();
          for (int i = 0; i < 2; i++) {
            Path log = SHARED.newFile().toPath();
            runs.put(spawn(work, output, log), log);
            Thread.sleep(random.nextInt(300));
          }
          while (runs.keySet().stream().anyMatch(Process::isAlive)) {
            int which = random.nextInt(work.after().size());
            String shown = work.read(which, output).out();
            assertTrue(
                shown,
                shown.equals(work.before().get(which)) || shown.equals(work.after().get(which)));
            Thread.sleep(20);
          }
          for (var run : runs.entrySet()) {
            String said = Files.readString(run.getValue());
            assertTrue(
                said, run.getKey().exitValue() == 0 || said.contains("another run is writing"));
          }
          assertEquals(work.after(), work.shown(output));
        });
  }

  private static void survive(List<Disturbed> kinds, Fault fault) throws Exception {
    for (int seed = 0; seed < RUNS; seed++) {
      Disturbed work = kinds.get(seed % kinds.size());
      Path output = work.start(SHARED.newFolder().toPath());
      fault.strike(work, output, new Random(HashCommon.mix(seed + 1L)));
      work.run(output).out();
      assertEquals("seed " + seed, work.after(), work.shown(output));
      assertFalse(Files.exists(output.resolve("_scratch")));
    }
  }

  private static void assertWhole(Disturbed work, Path output) {
    List<String> shown = work.shown(output);
    assertTrue(shown.toString(), shown.equals(work.before()) || shown.equals(work.after()));
  }

  private static Process spawn(Disturbed work, Path output, Path log) throws IOException {
    List<String> options = List.of("-Djava.io.tmpdir=" + SHARED.newFolder());
    return new ProcessBuilder(Installed.java(options, work.command().apply(output).toArray()))
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start();
  }
}
