package org.relmine.cli;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * relmine in processes of its own: the packaged one, for the cluster tests, or the classes under
 * test.
 */
final class Installed {
  static final Path LAUNCHER = Path.of("..", "bin", "relmine").toAbsolutePath();
  static final Path JAR = Path.of("target", "relmine.jar").toAbsolutePath();

  private static final int MINUTES_ALLOWED = 40;

  private Installed() {}

  static Relmine relmine(Object... args) {
    return start(Map.of(), Stream.concat(Stream.of(LAUNCHER), Stream.of(args)).toArray());
  }

  /** The command for relmine from the classes under test, in a JVM with these options. */
  static List<String> java(List<String> options, Object... args) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC"));
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Stream.of(args).map(Object::toString).forEach(command::add);
    return command;
  }

  static Relmine inJvm(List<String> options, Object... args) {
    return start(Map.of(), java(options, args).toArray());
  }

  static Relmine start(Map<String, String> environment, Object... command) {
    try {
      Path out = Files.createTempFile("relmine", ".out");
      Path err = Files.createTempFile("relmine", ".err");
      ProcessBuilder builder =
          new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
      builder.environment().putAll(environment);
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        if (!process.waitFor(MINUTES_ALLOWED, TimeUnit.MINUTES)) {
          throw new AssertionError("Still running: " + builder.command());
        }
        return new Relmine(process.exitValue(), Files.readAllBytes(out), Files.readString(err));
      } finally {
        process.destroy();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  static void await(Callable<Boolean> condition) throws Exception {
    for (int waited = 0; !condition.call(); waited += 10) {
      if (waited > 60 * MINUTES_ALLOWED) {
        throw new AssertionError("The cluster did not get there");
      }
      TimeUnit.SECONDS.sleep(10);
    }
  }

  /** A table's rows without the named columns, in an order that depends on nothing else. */
  static List<Map<String, String>> rows(String tsv, String... leftOut) {
    return Relmine.byColumn(tsv.lines().map(line -> List.of(line.split("\t", -1))).toList())
        .stream()
        .<Map<String, String>>map(
            row -> {
              Map<String, String> kept = new TreeMap<>(row);
              kept.keySet().removeAll(List.of(leftOut));
              return kept;
            })
        .sorted(Comparator.comparing(Map::toString))
        .toList();
  }

  /**
   * Equal counts, and cosines within 1e-4 plus the exports' rounding. Each side exports a table.
   */
  static void assertAgree(Function<String, String> one, Function<String, String> other) {
    for (String table :
        List.of(
            "phrases",
            "entities",
            "pairs",
            "patterns",
            "mentions",
            "relations",
            "facts",
            "similar")) {
      String expected = one.apply(table);
      String actual = other.apply(table);
      String[] apart = {"document", "relation", "cosine", "score", "fit", "confidence"};
      assertEquals(table, rows(expected, apart), rows(actual, apart));
      if (table.equals("similar")) {
        Map<String, Double> cosines = cosines(actual);
        cosines(expected)
            .forEach((pair, cosine) -> assertEquals(pair, cosine, cosines.get(pair), 1.01e-4));
      }
    }
  }

  private static Map<String, Double> cosines(String similar) {
    Map<String, Double> cosines = new TreeMap<>();
    for (Map<String, String> row : rows(similar)) {
      cosines.put(row.get("pattern") + " ~ " + row.get("other"), Double.valueOf(row.get("cosine")));
    }
    return cosines;
  }
}
