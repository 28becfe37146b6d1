package org.relmine.cli;

import static org.junit.Assert.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/**
 * A command that replaces an earlier result, with what both leave when nothing disturbs them.
 *
 * @param command gives the arguments for an output folder
 * @param reading commands that show the result, with DIR for the folder
 */
record Disturbed(
    Function<Object, List<Object>> command,
    List<List<Object>> reading,
    Path earlier,
    List<String> before,
    List<String> after) {
  private static final String NIGHT = "days/${YEAR}-${MONTH}-${DAY}";

  static Disturbed batch(Path work) throws IOException {
    Path first = Files.writeString(work.resolve("first.txt"), ThreeNights.paragraphs(0, 12));
    return of(
        work,
        out -> List.of("run", "--input", first, "--output", out),
        out -> List.of("run", "--input", first, Relmine.SAMPLE, "--output", out),
        relations());
  }

  static Disturbed night(Path work) throws IOException {
    for (int day = 0; day < 2; day++) {
      Path folder = Files.createDirectories(work.resolve("days/" + ThreeNights.date(day)));
      Files.writeString(
          folder.resolve("text.txt"), ThreeNights.paragraphs(12 * day, 12 * day + 12));
      Files.createFile(folder.resolve("_SUCCESS"));
    }
    IntFunction<Function<Object, List<Object>>> night =
        day ->
            out ->
                List.of(
                    "run",
                    "--input",
                    work + "/" + NIGHT,
                    "--output",
                    out,
                    "--night",
                    ThreeNights.date(day));
    return of(work, night.apply(0), night.apply(1), relations());
  }

  static Disturbed training(Path work) throws IOException {
    Function<String, Function<Object, List<Object>>> train =
        tags ->
            out ->
                List.of(
                    "tagger",
                    "train",
                    "--input",
                    TaggerTest.LABELLED,
                    "--model",
                    out,
                    "--set",
                    "parse.tags=" + tags);
    return of(
        work,
        train.apply("TECHNOLOGY"),
        train.apply("*"),
        List.of(List.of("tagger", "evaluate", "--input", TaggerTest.LABELLED, "--model", "DIR")));
  }

  static Disturbed applying(Path work) throws IOException {
    Path model = work.resolve("model");
    Relmine.call("tagger", "train", "--input", TaggerTest.LABELLED, "--model", model).out();
    Path first =
        Files.write(
            work.resolve("first.jsonl"), Files.readAllLines(TaggerTest.ABSTRACTS).subList(0, 10));
    Function<Path, Function<Object, List<Object>>> apply =
        input ->
            out -> List.of("tagger", "apply", "--model", model, "--input", input, "--output", out);
    return of(
        work,
        apply.apply(first),
        apply.apply(TaggerTest.ABSTRACTS),
        List.of(List.of("export", "DIR", "spans"), List.of("trend-map", "DIR")));
  }

  private static List<List<Object>> relations() {
    return List.of(
        List.of("export", "DIR", "facts"),
        List.of("export", "DIR", "mentions"),
        List.of("export", "DIR", "relations"),
        List.of("export", "DIR", "phrases"),
        List.of("similar", "DIR", "X wrote Y", "--top", "3"),
        List.of("facts", "DIR", "Kafka"));
  }

  private static Disturbed of(
      Path work,
      Function<Object, List<Object>> first,
      Function<Object, List<Object>> second,
      List<List<Object>> reading)
      throws IOException {
    Disturbed bare = new Disturbed(second, reading, work.resolve("earlier"), List.of(), List.of());
    Relmine.call(first.apply(bare.earlier).toArray()).out();
    Path undisturbed = bare.start(work.resolve("undisturbed"));
    bare.run(undisturbed).out();
    assertNotEquals(bare.shown(bare.earlier), bare.shown(undisturbed));
    return new Disturbed(
        second, reading, bare.earlier, bare.shown(bare.earlier), bare.shown(undisturbed));
  }

  /** A copy of the earlier result. */
  Path start(Path output) throws IOException {
    FileUtils.copyDirectory(earlier.toFile(), output.toFile());
    return output;
  }

  Relmine run(Object output) {
    return Relmine.call(command.apply(output).toArray());
  }

  Relmine read(int which, Path output) {
    return Relmine.call(
        reading.get(which).stream().map(arg -> arg.equals("DIR") ? output : arg).toArray());
  }

  List<String> shown(Path output) {
    return IntStream.range(0, reading.size()).mapToObj(which -> read(which, output).out()).toList();
  }
}
