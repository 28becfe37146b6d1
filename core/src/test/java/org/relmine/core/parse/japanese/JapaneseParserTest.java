package org.relmine.core.parse.japanese;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.atilika.kuromoji.jumandic.Tokenizer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.train.TrainParser;

public class JapaneseParserTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final Parser parser = Language.JA.newParser();

  private static List<String> forms(Sentence sentence) {
    return IntStream.range(0, sentence.size()).mapToObj(sentence::form).toList();
  }

  private static List<String> arcs(Sentence sentence) {
    return Bunsetsu.of(sentence).stream()
        .map(b -> String.join("", forms(sentence).subList(b.start(), b.end())) + b.head())
        .toList();
  }

  @Test
  public void sentencesEndAtStopsOutsideBrackets() {
    for (List<String> sentences :
        List.of(
            List.of("「雨だ。帰ろう。」と言った。", "本当か！？", "そうだ（嘘だ。）ね。"),
            List.of("モーニング娘。の曲をYahoo!で聞いた。", "値は3.5だった．", "終わり"),
            List.of("「もう遅い。」", "彼は帰った。", "開いた「ままの文。", "次の文。"))) {
      assertEquals(sentences, parser.split("　" + String.join("", sentences)));
    }
  }

  @Test
  public void wordsAreThoseOfKuromojisOwnSearch() {
    Tokenizer reference = new Tokenizer();
    for (String text : List.of("すもももももももものうち。", "外国人の参政権について、国会で長い議論が続いていたらしい。", "東京都に住んでいなかった。")) {
      assertEquals(
          reference.tokenize(text).stream().map(t -> t.getSurface()).toList(),
          forms(parser.parse(text)));
    }
  }

  @Test
  public void asidesAndWidthDoNotChangeTheTree() {
    assertEquals(List.of("太郎は3", "赤い2", "本を3", "読んだ。-1"), arcs(parser.parse("太郎は赤い本を読んだ。")));
    assertEquals(
        List.of("太郎(花子の兄)は3", "赤い2", "本を3", "読んだ。-1"), arcs(parser.parse("太郎(花子の兄)は赤い本を読んだ。")));
    Sentence half = parser.parse("ﾊﾟｿｺﾝを3台､CDで買った｡");
    Sentence full = parser.parse("パソコンを３台、ＣＤで買った。");
    assertArrayEquals(full.tags(), half.tags());
    assertArrayEquals(full.heads(), half.heads());
  }

  @Test
  public void givenTokensAreKept() {
    Sentence sentence = parser.parse("本を書いた", new int[] {0, 1, 2, 4}, new int[] {1, 2, 4, 5});
    assertEquals(List.of("本", "を", "書く", "た"), List.of(sentence.lemmas()));
    assertEquals(List.of("obj", "case", "root", "aux"), List.of(sentence.labels()));
  }

  @Test
  public void anyTextGivesOneTreeOverWholeCharacters() {
    List<String> pieces =
        List.of(
            "猫",
            "が",
            "書いた",
            "（",
            ")",
            "「",
            "」",
            "。",
            " ",
            "　",
            "𠮷",
            "😀",
            "葛\uDB40\uDD00",
            "ｶﾞ",
            "ア".repeat(70),
            "a",
            "1,",
            "\u0001");
    Random random = new Random(3);
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(random.nextInt(12), 0, pieces.size()).forEach(i -> text.append(pieces.get(i)));
      Sentence sentence = parser.parse(text.toString());
      assertEquals(
          text.toString().replaceAll("[ 　\u0001]", ""),
          String.join("", forms(sentence)).replaceAll("[ 　\u0001]", ""));
      forms(sentence)
          .forEach(
              form ->
                  assertFalse(
                      form,
                      Character.isLowSurrogate(form.charAt(0)) || form.contains("ア".repeat(49))));
      assertEquals(
          text.toString(),
          Math.min(1, sentence.size()),
          Arrays.stream(sentence.heads()).filter(h -> h == Sentence.ROOT).count());
    }
  }

  @Test
  public void aModelLearnsItsTreebank() throws IOException {
    String word = " * * 名詞 6 普通名詞 1 * 0 * 0\n";
    String tree =
        "* 2D\n猫"
            + word
            + "が"
            + word
            + "* 2D\n魚"
            + word
            + "を"
            + word
            + "* -1D\n食べた"
            + word
            + "EOS\n";
    Path treebank = Files.writeString(folder.getRoot().toPath().resolve("t.knp"), tree.repeat(5));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (String action : List.of("train", "score")) {
      TrainParser.run(
          List.of("ja", action, treebank + ".model", treebank.toString()),
          new PrintStream(out, true, StandardCharsets.UTF_8),
          line -> {});
    }
    assertTrue(out.toString(StandardCharsets.UTF_8).contains("5\t100.00\t100.00\t100.00"));
  }
}
