package org.relmine.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.pattern.Wordings;

public class EvaluateCommandTest {
  private static final String PAIRS =
      """
      X wrote Y\tX is the author of Y\t1
      X writes Y\tY is a novel by X\t1
      X wrote Y\tX is a novel by Y\t0
      X wrote Y\tX was born in Y\t0
      X wrote Y\tX scribbled Y\t1
      """;

  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static Path dense;

  @BeforeClass
  public static void run() {
    dense = FOLDER.getRoot().toPath().resolve("dense");
    Relmine.run(Relmine.SAMPLE, dense, "join.top=1").out();
  }

  @Test
  public void scoresComeFromTheVectorsInTheTypedOrderOfArguments() throws IOException {
    Path curves = FOLDER.getRoot().toPath().resolve("curves.tsv");
    String report = evaluate(PAIRS, "--curves", curves).out();
    assertTrue(
        report,
        report.startsWith(
            "5 pairs, 3 of them true. Measured on the 4 that can be scored, 2 of them true."));
    assertTrue(
        report, report.matches("(?s).*\ndense +0.800 +1.000 \\(1.000 to 1.000\\) +0.667\n.*"));
    String listed =
        Relmine.call("export", dense, "similar")
            .out()
            .lines()
            .filter(line -> line.startsWith("X wrote Y\t"))
            .collect(joining());
    double listedCosine = Double.parseDouble(Splitter.on('\t').splitToList(listed).get(2));
    assertTrue(
        Files.readAllLines(curves).stream()
            .skip(1)
            .anyMatch(
                line ->
                    Math.abs(
                            Double.parseDouble(Splitter.on('\t').splitToList(line).get(1))
                                - listedCosine)
                        < 1e-4));
    assertTrue(
        Files.readString(dense.resolve("precision-recall.svg")).contains("dense (AP 1.000)"));
  }

  @Test
  public void theDirectionalScoreIsTheOneThatSimilarShows() throws IOException {
    List<String> nearest =
        Splitter.on("  ")
            .omitEmptyStrings()
            .trimResults()
            .splitToList(
                Iterables.getLast(
                    Relmine.call("similar", dense, "X wrote Y").out().lines().toList()));
    String pairs =
        "X wrote Y\t%1$s\t%2$s\n%1$s\tX wrote Y\t%3$s\n"
            .formatted(nearest.get(5), nearest.get(3), nearest.get(4));
    String report = evaluate(pairs, "--score", "implies").out();
    assertEquals(
        report,
        evaluate(
                "other\tpattern\n" + pairs.replaceAll("(.*)\t(.*)\t", "$2\t$1\t"),
                "--score",
                "implies")
            .out());
    double threshold =
        Double.parseDouble(report.replaceAll("(?s).*F1\ndense +(\\S+) +1.000 +1.000 .*", "$1"));
    assertEquals(
        Math.max(Double.parseDouble(nearest.get(3)), Double.parseDouble(nearest.get(4))),
        threshold,
        1e-3);
  }

  @Test
  public void aFileReadsTheSameHoweverItWasSaved() throws IOException {
    String expected = evaluate(PAIRS).out();
    for (String saved :
        List.of(
            "\uFEFFMy labels\r\n\r\npattern\tother\tsame\r\n" + PAIRS.replace("\n", "\r\n\t\t\r\n"),
            PAIRS.replace("\t1", "\tYes").replace("\t0", "\tno").replace('\t', ';'),
            PAIRS
                .replace("1", "TRUE")
                .replace("0", "False")
                .replaceAll("[^\t\n]+", "\"$0\"")
                .replace('\t', ','),
            "Label\tid\ta\tb\n"
                + PAIRS.replaceAll("(.*)\t(.)\n", "$2\t7\t$1\n")
                + "\t8\tX met Y\tX saw Y\n")) {
      assertEquals(expected, evaluate(saved).out());
    }
  }

  @Test
  public void gradesGiveSpearmanAndTwoResultsAreCompared() throws IOException {
    Path sparse = FOLDER.getRoot().toPath().resolve("sparse");
    Relmine.run(Relmine.SAMPLE, sparse, "join.vectors=sparse").out();
    String graded =
        "X wrote Y\tX wrote Y\t5\nX wrote Y\tX is the author of Y\t7\nX wrote Y\tX defeated Y\t1,5\n";
    String report = evaluate(graded, sparse).out();
    assertTrue(report, report.startsWith("3 pairs, 2 of them true (graded 5.0 or more)."));
    assertTrue(
        report,
        report.matches(
            "(?s).*Spearman.*\nsparse .* 0.500 \\(0.500 to 0.500\\) +0.000 \\(0.000 to 0.000\\)\n.*"));
    assertTrue(evaluate(graded, "--true-from", 6).out().startsWith("3 pairs, 1 of them true"));
  }

  @Test
  public void candidatesAreReadBackOnceLabelled() throws IOException {
    String candidates = Relmine.call("evaluate", dense, "--candidates", 6).out();
    List<Map<String, String>> rows =
        Relmine.byColumn(candidates.lines().map(Splitter.on('\t')::splitToList).toList());
    assertEquals(6, rows.size());
    List<Map<String, String>> mentions = Relmine.export(dense, "mentions");
    for (Map<String, String> row : rows) {
      Set<String> shared = pairsOf(row.get("pattern"), mentions);
      shared.retainAll(pairsOf(row.get("other"), mentions));
      assertEquals(row.toString(), "" + shared.size(), row.get("shared"));
      assertTrue(shared.stream().anyMatch(row.get("examples")::startsWith));
    }
    evaluate(candidates).assertRefused("has no label in column 3", "yes or no");
    Relmine labelled =
        evaluate(candidates.replaceFirst("\t\t", "\tyes\t").replaceFirst("\t\t", "\tno\t"));
    assertTrue(labelled.out().startsWith("2 pairs, 1 of them true. Measured on the 2 "));
    assertTrue(labelled.err().contains("for want of a label: 4"));
  }

  @Test
  public void badLabelsAreRefusedWithTheirLine() throws IOException {
    evaluate(PAIRS + "X met Y\tX saw Y\tmaybe\n")
        .assertRefused("line 6: 'maybe' is not a label", "yes or no");
    evaluate("X met Y\tX saw\t1\n" + PAIRS)
        .assertRefused("line 1: 'X saw' is not a pattern", "name X and Y");
    evaluate(PAIRS + "X met Y\tX saw Y and Y\t1\n")
        .assertRefused("line 6: 'X saw Y and Y' is not", "once each");
    evaluate("X met Y\tX saw Y\t1\t\"odd\n" + PAIRS)
        .assertRefused("line 1: a quote runs on", "close it");
    evaluate("wrote\tpenned\t1\n").assertRefused("no row with two wordings", "X wrote Y");
    evaluate(PAIRS.replace("\n", "\t7\n")).assertRefused("in column 3 or 4", "'label'");
    evaluate(PAIRS.replace('0', '1')).assertRefused("the labels are all alike", "some as false");
    evaluate("X met Y\tX saw Y\t1\nX met Y\tX hit Y\t0\n")
        .assertRefused("no labelled pair has both", "--candidates");
    Relmine.call(
            "evaluate",
            dense,
            "--pairs",
            Files.writeString(FOLDER.newFile().toPath(), PAIRS, UTF_16))
        .assertRefused("is not UTF-8", "save it");
    Relmine.call("evaluate", dense).assertRefused("one of two things", "--pairs");
  }

  private static Set<String> pairsOf(String wording, List<Map<String, String>> mentions) {
    Set<String> pairs = new HashSet<>();
    for (Map<String, String> mention : mentions) {
      if (mention.get("pattern").equals(wording)) {
        pairs.add("(" + mention.get("x") + ", " + mention.get("y") + ")");
      } else if (mention.get("pattern").equals(Wordings.ordered(wording, true))) {
        pairs.add("(" + mention.get("y") + ", " + mention.get("x") + ")");
      }
    }
    return pairs;
  }

  private static Relmine evaluate(String labels, Object... more) throws IOException {
    Path file = Files.writeString(FOLDER.newFile().toPath(), labels);
    return Relmine.call(
        Stream.concat(Stream.of("evaluate", dense, "--pairs", file), Stream.of(more)).toArray());
  }
}
