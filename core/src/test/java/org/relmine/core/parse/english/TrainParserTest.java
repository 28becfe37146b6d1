package org.relmine.core.parse.english;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.InputException;
import org.relmine.core.parse.train.TrainParser;

public class TrainParserTest {
  private static final String TREES =
      """
      1 Cats cat NOUN NNS _ 2 nsubj _ _
      2 chased chase VERB VBD _ 0 root _ _
      3 the the DET DT _ 4 det _ _
      4 mice mouse NOUN NNS _ 2 obj _ _

      1 The the DET DT _ 2 det _ _
      2 dogs dog NOUN NNS _ 3 nsubj _ _
      3 slept sleep VERB VBD _ 0 root _ _

      """;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private String path(String name) {
    return folder.getRoot().toPath().resolve(name).toString();
  }

  private String write(String name, String content) throws IOException {
    return Files.writeString(Path.of(path(name)), content).toString();
  }

  private static String run(String... args) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TrainParser.run(List.of(args), new PrintStream(out, true, UTF_8), progress -> {});
    return out.toString(UTF_8);
  }

  private static void assertRefused(String expected, String... args) {
    String message = assertThrows(InputException.class, () -> run(args)).getMessage();
    assertTrue(message, message.contains(expected));
  }

  @Test
  public void trainsReproduciblyAndScoresTheSavedModel() throws IOException {
    String treebank = write("trees.conllu", TREES.replace(' ', '\t').repeat(10));
    String corpus = write("text.jsonl", "{\"text\": \"The cats slept. Dogs ran.\\nMice hid.\"}\n");
    run("train", path("a.model"), treebank, corpus);
    run("train", path("b.model"), treebank, corpus);
    assertEquals(-1, Files.mismatch(Path.of(path("a.model")), Path.of(path("b.model"))));
    String scores = run("score", path("a.model"), treebank);
    assertTrue(scores, scores.contains("100.00\t".repeat(7)));
    assertTrue(run("speed", path("a.model"), corpus).contains("3\t10\t"));
  }

  @Test
  public void refusesBadUsage() throws IOException {
    String empty = write("empty.conllu", "");
    assertRefused("too few", "train");
    assertRefused("unknown action", "learn", path("a.model"), empty);
    assertRefused("not a file", "train", path("a.model"), path("absent.conllu"));
    assertRefused("no name for a model", "train", empty, empty);
    assertRefused("no tree", "train", path("a.model"), empty);
    assertRefused("unknown kind", "train", path("a.model"), write("a.txt", ""));
    assertRefused("not JSON", "train", path("a.model"), write("a.jsonl", "plain words"));
    assertRefused("line 1", "train", path("a.model"), write("bad.conllu", "plain words"));
  }

  @Test
  public void liftsCrossingArcsBeforeTraining() {
    assertArrayEquals(new int[] {1, -1, 1, 1}, BeamTrainer.projective(new int[] {1, -1, 0, 1}));
    assertArrayEquals(new int[] {1, -1, 3, 1}, BeamTrainer.projective(new int[] {1, -1, 3, 1}));
  }
}
