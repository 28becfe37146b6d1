package org.relmine.cli;

import static java.util.stream.Collectors.toMap;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What a user reads from a run on the Japanese sample. */
public class JapaneseSampleTest {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static Path output;

  @BeforeClass
  public static void run() {
    output = FOLDER.getRoot().toPath().resolve("out");
    Path sample = Relmine.SAMPLE.resolveSibling("nihon.txt");
    Relmine.call("run", "--language", "ja", "--input", sample, "--output", output).out();
  }

  @Test
  public void rewordingsShareARelationAndOtherWordingsDoNot() {
    Map<String, String> relationOf =
        Relmine.export(output, "mentions").stream()
            .collect(
                toMap(
                    m -> m.get("x") + m.get("y"),
                    m -> m.get("relation"),
                    (a, b) -> a.equals(b) ? a : ""));
    String wrote = relationOf.getOrDefault("太宰治人間失格", "");
    String built = relationOf.getOrDefault("足利尊氏天龍寺", "");
    assertFalse(relationOf.toString(), wrote.isEmpty() || built.isEmpty());
    assertNotEquals(wrote, built);
    assertEquals(wrote, relationOf.get("芥川龍之介羅生門"));
    assertEquals(built, relationOf.get("最澄延暦寺"));
  }

  @Test
  public void factsHoldWholeNamesAndOmittedSubjectsButNoDenial() {
    List<String> pairs =
        Relmine.export(output, "facts").stream().map(f -> f.get("x") + " " + f.get("y")).toList();
    assertTrue(pairs.toString(), pairs.containsAll(List.of("聖武天皇 東大寺", "夏目漱石 江戸", "パリ フランス")));
    assertFalse(pairs.contains("太宰治 こころ"));
  }

  @Test
  public void aPatternCanBeTypedInAnyInflectionAndWidth() {
    String plain = Relmine.call("similar", output, "XがYを書く").out();
    assertTrue(plain, plain.contains("XがYを著す") && plain.contains("YがXによって書かれる"));
    for (String typed : List.of("ＸはＹを書いた。", "x が y を書きました", "Yを書いたX", "YはXが書いた小説だ")) {
      assertEquals(typed, plain, Relmine.call("similar", output, typed).out());
    }
  }
}
