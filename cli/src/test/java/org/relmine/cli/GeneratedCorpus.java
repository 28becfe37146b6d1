package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;

/** Seeded, plain sentences whose mentions are known, with repeats within and across files. */
final class GeneratedCorpus {
  static final String TOO_SHORT = "Oh no.";

  private static final List<String> FIRST_NAMES =
      List.of("John", "Mary", "David", "Susan", "Peter", "James");
  private static final List<String> LAST_NAMES =
      List.of("Smith", "Jones", "Miller", "Wilson", "Taylor");
  private static final List<String> CITIES =
      List.of(
          "London",
          "Paris",
          "Chicago",
          "Boston",
          "New York",
          "Berlin",
          "San Francisco",
          "Dallas",
          "Houston",
          "Moscow",
          "Seattle",
          "Denver");
  private static final List<String> GOODS =
      List.of(
          "car",
          "computer game",
          "car insurance",
          "car insurance company",
          "phone company",
          "coffee table",
          "kitchen table",
          "phone",
          "computer game company",
          "school bus");
  private static final List<String> WITH_CITY =
      List.of(
          "X visited Y",
          "X lived in Y",
          "X was born in Y",
          "X moved to Y",
          "X worked in Y",
          "Y is the home of X",
          "X did not like Y",
          "X died in Y");
  private static final List<String> WITH_PERSON =
      List.of("X married Y", "X hired Y", "Y was hired by X", "X helped Y");

  /** A sentence, with the wording and arguments of its one mention between names, if it has one. */
  record Line(String text, List<String> mention) {}

  private GeneratedCorpus() {}

  static List<Line> lines(int count) {
    Random random = new Random(1);
    return Stream.generate(() -> line(random)).limit(count).toList();
  }

  static String text(List<Line> lines) {
    return lines.stream().map(line -> line.text() + "\n\n").collect(joining());
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    try (OutputStream raw = Files.newOutputStream(file);
        OutputStream out =
            file.toString().endsWith(".gz")
                ? new GZIPOutputStream(raw)
                : file.toString().endsWith(".bz2") ? new BZip2CompressorOutputStream(raw) : raw) {
      out.write(text.getBytes(UTF_8));
    }
  }

  private static Line line(Random random) {
    String person = person(random);
    int kind = random.nextInt(10);
    if (kind < 3) {
      return new Line(
          person + (kind == 0 ? " sold the " : " bought the ") + skewed(GOODS, random) + ".",
          List.of());
    }
    String other = kind < 8 ? skewed(CITIES, random) : person(random);
    String wording = skewed(kind < 8 ? WITH_CITY : WITH_PERSON, random);
    String text =
        wording.replace("X", "%1$s").replace("Y", "%2$s").formatted(person, other)
            + (random.nextBoolean() ? "." : " in " + (1990 + random.nextInt(20)) + ".");
    boolean swapped = wording.startsWith("Y");
    return new Line(
        text,
        person.equals(other)
            ? List.of()
            : List.of(
                swapped ? other : person,
                "X" + wording.substring(1, wording.length() - 1) + "Y",
                swapped ? person : other));
  }

  private static String person(Random random) {
    return skewed(FIRST_NAMES, random) + " " + skewed(LAST_NAMES, random);
  }

  private static String skewed(List<String> options, Random random) {
    return options.get((int) (options.size() * Math.pow(random.nextDouble(), 2)));
  }
}
