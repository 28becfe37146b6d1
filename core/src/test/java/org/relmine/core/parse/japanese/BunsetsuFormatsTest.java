package org.relmine.core.parse.japanese;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.junit.Test;
import org.relmine.core.InputException;
import org.relmine.core.parse.Sentence;

public class BunsetsuFormatsTest {
  private static final String KNP =
      """
      # S-ID:w2011-0002000-1-01 括弧削除
      * 2D
      + 1D
      足利 あしかが 足利 名詞 6 人名 5 * 0 * 0 NIL <NE:PERSON:head>
      　 　 　 特殊 1 空白 6 * 0 * 0 NIL
      + 3D <NE:PERSON:足利　尊氏>
      尊氏 たかうじ 尊氏 名詞 6 人名 5 * 0 * 0 NIL <NE:PERSON:tail>
      は は は 助詞 9 副助詞 2 * 0 * 0 NIL
      * 2D <ヲ>
      + 3D
      寺 てら 寺 名詞 6 普通名詞 1 * 0 * 0 "代表表記:寺/てら カテゴリ:場所"
      を を を 助詞 9 格助詞 1 * 0 * 0 NIL
      * -1D
      + -1D
      建立 こんりゅう 建立 名詞 6 サ変名詞 2 * 0 * 0 NIL
      した した する 動詞 2 * 0 サ変動詞 16 タ形 10 NIL
      。 。 。 特殊 1 句点 1 * 0 * 0 NIL
      EOS
      # S-ID:w2011-0002000-1-02 括弧始:（ 括弧終:） 括弧位置:5
      * -1D
      + -1D
      * * * 特殊 1 記号 5 * 0 * 0 NIL
      # # # 特殊 1 記号 5 * 0 * 0 NIL
      EOS
      """;

  private static final String IPADIC =
      """
      * 0 1D 0/1 0.5
      猫\t名詞,一般,*,*,*,*,猫,ネコ,ネコ
      が\t助詞,格助詞,一般,*,*,*,が,ガ,ガ
      * 1 -1D 0/0 0.000000
      鳴い\t動詞,自立,*,*,五段・カ行イ音便,連用タ接続,鳴く,ナイ,ナイ
      た\t助動詞,*,*,*,特殊・タ,基本形,た,タ,タ
      EOS
      """;

  private static BufferedReader lines(String text) {
    return new BufferedReader(new StringReader(text));
  }

  private static BunsetsuBlock next(BunsetsuReader reader) throws IOException {
    return Objects.requireNonNull(reader.next());
  }

  private static Sentence lattice(String text) throws IOException {
    return next(new CabochaReader(lines(text))).sentence();
  }

  @Test
  public void knpGivesTreeDocumentEntitiesAndAsides() throws IOException {
    KnpReader reader = new KnpReader(lines(KNP));
    BunsetsuBlock block = next(reader);
    assertEquals("足利　尊氏は寺を建立した。", block.sentence().text());
    assertArrayEquals(new int[] {1, 5, 1, 5, 3, -1, 5, 5}, block.sentence().heads());
    assertEquals(
        "compound nsubj case obj case root aux punct", String.join(" ", block.sentence().labels()));
    assertEquals(Optional.of("w2011-0002000"), block.document());
    assertEquals(List.of(new BunsetsuBlock.Entity("PERSON", 0, 5)), block.entities());
    assertFalse(block.aside());
    BunsetsuBlock aside = next(reader);
    assertTrue(aside.aside());
    assertEquals("*#", aside.sentence().text());
    assertEquals(19, aside.line());
    assertNull(reader.next());
  }

  @Test
  public void everyDialectOfTheLatticeGivesTheLemma() throws IOException {
    for (String word :
        List.of(
            "鳴い\t動詞,自立,*,*,五段・カ行イ音便,連用タ接続,鳴く,ナイ,ナイ",
            "鳴い\t動詞,一般,*,*,五段-カ行,連用形-イ音便,鳴く,ナイ,*\tO",
            "鳴い\t動詞,一般,*,*,五段-カ行,連用形-イ音便,ナク,泣く,鳴い,ナイ,鳴く,ナク,和,*,*,*,*",
            "鳴いた\t動詞,*,子音動詞カ行,タ形,鳴く,ないた,代表表記:鳴く/なく")) {
      Sentence sentence = lattice("* 0 -1D 0/0 0.0\n" + word + "\nEOS\n");
      assertEquals(word, "鳴く", sentence.lemmas()[0]);
      assertEquals(WordClass.VERB, WordClass.of(sentence)[0]);
    }
  }

  @Test
  public void savedVariantsReadAlike() throws IOException {
    String saved = "\uFEFFEOS\n\n# note\n" + IPADIC.replace("\n", "\r\n\r\n").strip();
    assertEquals("猫が鳴いた", lattice(saved).text());
    assertArrayEquals(lattice(IPADIC).heads(), lattice(saved).heads());
  }

  @Test
  public void faultIsLocatedAndReadingGoesOn() throws IOException {
    CabochaReader reader =
        new CabochaReader(lines(IPADIC.replace("が\t", "が ") + IPADIC + IPADIC.replace("EOS", "")));
    String fault = String.valueOf(assertThrows(InputException.class, reader::next).getMessage());
    assertTrue(fault, fault.startsWith("CaboCha line 3 is no word"));
    assertEquals(8, next(reader).line());
    fault = String.valueOf(assertThrows(InputException.class, reader::next).getMessage());
    assertTrue(fault, fault.contains("ends the file within a sentence"));
    assertNull(reader.next());
    assertThrows(InputException.class, new KnpReader(lines(IPADIC))::next);
    assertThrows(InputException.class, new CabochaReader(lines(KNP))::next);
  }

  @Test
  public void anyHeadsGiveAForestThatSurvivesWriting() throws IOException {
    Random random = new Random(4);
    List<String> words =
        List.of("猫\t名詞,一般", "が\t助詞,格助詞", "する\t動詞,自立", "（\t記号,括弧開", "）\t記号,括弧閉", "だ\t判定詞,*");
    for (int round = 0; round < 500; round++) {
      int size = 1 + random.nextInt(6);
      StringBuilder file = new StringBuilder();
      List<Integer> heads = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        heads.add(random.nextInt(size + 2) - 1);
        file.append("* " + i + " " + heads.get(i) + "DPA".charAt(random.nextInt(3)) + "\n");
        for (int word = random.nextInt(4); word >= 0; word--) {
          file.append(words.get(random.nextInt(words.size()))).append('\n');
        }
      }
      BunsetsuBlock block = next(new CabochaReader(lines(file + "EOS")));
      List<Bunsetsu> read = Bunsetsu.of(block.sentence());
      assertEquals(size, read.size());
      int changed = 0;
      for (int i = 0; i < size; i++) {
        changed += read.get(i).head() == heads.get(i) ? 0 : 1;
        int steps = 0;
        for (int at = i; at != Sentence.ROOT; at = read.get(at).head()) {
          assertTrue(file.toString(), steps++ < size);
        }
      }
      assertEquals(changed, block.droppedArcs());
      StringBuilder written = new StringBuilder();
      Cabocha.write(block.sentence(), written);
      Sentence again = lattice(written.toString());
      assertEquals(read, Bunsetsu.of(again));
      assertArrayEquals(block.sentence().tags(), again.tags());
    }
  }
}
