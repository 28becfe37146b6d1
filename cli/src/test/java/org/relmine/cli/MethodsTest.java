package org.relmine.cli;

import static java.util.stream.Collectors.toMap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.primitives.Floats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Sparse rows and word vectors, from the sample's text to the commands that read a result. */
public class MethodsTest {
  private static final String WORDS = "join.vectors=words";

  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  /** The tests share the early stages. */
  private static Path output() {
    return FOLDER.getRoot().toPath().resolve("out");
  }

  private static Relmine run(String... settings) {
    return Relmine.run(Relmine.SAMPLE, output(), settings);
  }

  @Test
  public void sparseRowsFindRewordingsWithNoSvd() {
    String summary = run("join.vectors=sparse").out();
    assertFalse(summary, summary.matches("(?s).*\n(svd|words|compose) .*"));
    assertFindsRewordings();

    Map<String, Map<String, Double>> rows = new HashMap<>();
    for (Map<String, String> cell : Relmine.export(output(), "vectors")) {
      rows.computeIfAbsent(cell.get("pattern"), any -> new HashMap<>())
          .put(cell.get("column"), Double.valueOf(cell.get("weight")));
    }
    Map<String, Double> one = rows.get("X wrote Y");
    Map<String, Double> other = rows.get("X is the author of Y");
    assertEquals(
        dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other)),
        cosine("X wrote Y", "X is the author of Y"),
        1e-3);
    Relmine.call("export", output(), "vectors", "--format", "fvecs")
        .assertRefused("sparse vectors cannot be written as fvecs", "use tsv");
    Relmine.call("export", output(), "words")
        .assertRefused("no word vectors", "join.vectors=words");
  }

  @Test
  public void trainedWordVectorsFindRewordingsAndReadBackFromTheirExport() throws IOException {
    run(WORDS, "run.threads=1").out();
    assertFindsRewordings();
    String words = Relmine.call("export", output(), "words").out();
    String patterns = Relmine.call("export", output(), "vectors").out();
    assertTrue(
        words.contains("\nFranz_Kafka ")
            && words.contains("\nwrite ")
            && !words.contains("\nthe "));

    Relmine.call(
            "run",
            "--input",
            Relmine.SAMPLE,
            "--output",
            output(),
            "--from",
            "words",
            "--set",
            WORDS,
            "--set",
            "run.threads=3",
            "--set",
            "run.reducers=3")
        .out();
    assertEquals(words, Relmine.call("export", output(), "words").out());

    Path file = FOLDER.getRoot().toPath().resolve("Words.txt.gz");
    GeneratedCorpus.write(file, words);
    assertTrue(run(WORDS, "words.file=" + file).out().contains("from " + file));
    assertEquals(patterns, Relmine.call("export", output(), "vectors").out());
  }

  @Test
  public void aPatternsVectorIsTheSumOfItsPairsWordVectors() throws IOException {
    run().out();
    Map<String, float[]> words = new HashMap<>();
    Random random = new Random(1);
    StringBuilder lines = new StringBuilder();
    for (Map<String, String> row : Relmine.export(output(), "entities")) {
      float[] vector = {random.nextInt(99), random.nextInt(99)};
      words.put(row.get("entity"), vector);
      lines.append(row.get("entity").replace(' ', '_') + " " + Floats.join(" ", vector) + "\n");
    }
    Path file = Files.writeString(FOLDER.newFile().toPath(), words.size() + " 2\n" + lines);
    String[] paper = {
      WORDS,
      "words.file=" + file,
      "pmi.measure=frequency",
      "count.method=exact",
      "count.context=false",
      "count.min-count=1",
      "pairs.min-count=1"
    };
    run(paper).out();
    float[] sum = new float[4];
    for (Map<String, String> mention : Relmine.export(output(), "mentions")) {
      boolean swapped = mention.get("pattern").equals("Y wrote X");
      for (int k = 0; k < 4 && (swapped || mention.get("pattern").equals("X wrote Y")); k++) {
        sum[k] += words.get(mention.get((k < 2) != swapped ? "x" : "y"))[k % 2];
      }
    }
    assertTrue(
        Relmine.call("export", output(), "vectors")
            .out()
            .contains("\nX_wrote_Y " + Floats.join(" ", sum) + "\n"));

    assertTrue(run(paper).err().matches("(?s).*words +unchanged.*"));
    Files.writeString(file, "1 2\nnobody 1 2\n");
    run(paper).assertRefused("no entity of the corpus has a word vector", "words.file");
    Files.delete(file);
    run(paper).assertRefused("there is no file " + file, "word2vec");
  }

  @Test
  public void theDefaultPlanHasNoWordVectors() {
    String plan =
        Relmine.call("run", "--input", Relmine.SAMPLE, "--output", output(), "--dry-run").out();
    assertTrue(
        plan, plan.contains("\nsvd") && !plan.contains("words") && !plan.contains("compose"));
  }

  private static void assertFindsRewordings() {
    assertTrue(
        Relmine.call("similar", output(), "X wrote Y", "--top", 3)
            .out()
            .contains("X is the author of Y"));
    Map<String, String> relations =
        Relmine.export(output(), "relations").stream()
            .collect(toMap(row -> row.get("pattern"), row -> row.get("relation")));
    assertEquals(relations.get("X wrote Y"), relations.get("X is the author of Y"));
    assertEquals(relations.get("X wrote Y"), relations.get("Y is a novel by X"));
    assertNotEquals(relations.get("X wrote Y"), relations.get("X was born in Y"));
  }

  private static double cosine(String pattern, String other) {
    return Relmine.export(output(), "similar").stream()
        .filter(row -> row.get("pattern").equals(pattern) && row.get("other").equals(other))
        .mapToDouble(row -> Double.parseDouble(row.get("cosine")))
        .findAny()
        .orElseThrow();
  }

  private static double dot(Map<String, Double> one, Map<String, Double> other) {
    return one.keySet().stream()
        .mapToDouble(column -> one.get(column) * other.getOrDefault(column, 0.0))
        .sum();
  }
}
