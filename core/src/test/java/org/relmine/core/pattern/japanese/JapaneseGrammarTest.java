package org.relmine.core.pattern.japanese;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.google.common.collect.Iterables;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.Test;
import org.relmine.avro.Phrasing;
import org.relmine.core.parse.ConlluReader;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.japanese.CabochaReader;
import org.relmine.core.pattern.Grammar;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.PhraseJoiner;
import org.relmine.core.phrase.References;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.Setting;
import org.relmine.core.vector.Features;

public class JapaneseGrammarTest {
  private static final Setting.Source DEFAULTS = Map.of("relmine.parse.language", "ja")::get;
  private static final Setting.Source PAPER =
      Map.of(
              "relmine.parse.language",
              "ja",
              "relmine.patterns.resolve",
              "false",
              "relmine.parse.whole-names",
              "false")
          ::get;

  private final Parser parser = Language.JA.newParser();

  private static List<Grammar.Link> links(List<Sentence> document, Setting.Source settings) {
    EntityFinder entities = new EntityFinder(new PhraseJoiner(), NounRuns.of(settings));
    References references = References.of(settings).get();
    List<Grammar.Link> links = new ArrayList<>();
    for (Sentence sentence : document) {
      List<Span> phrases = references.resolve(sentence, entities.phrases(sentence));
      links.addAll(Grammar.of(settings).links(sentence, phrases, Span::name));
    }
    return links;
  }

  private List<Grammar.Link> links(String text, Setting.Source settings) {
    return links(parser.split(text).stream().map(parser::parse).toList(), settings);
  }

  private static List<String> said(List<Grammar.Link> links) {
    return links.stream()
        .map(l -> l.x().text() + " " + l.y().text() + " " + l.phrasing().get().getKey())
        .toList();
  }

  private void check(String text, String... expected) {
    assertEquals(text, List.of(expected), said(links(text, DEFAULTS)));
  }

  private Phrasing only(String text) {
    return Iterables.getOnlyElement(links(text, DEFAULTS)).phrasing().get();
  }

  @Test
  public void topicsRelativeClausesAndCleftsGetTheirCase() {
    for (String text :
        List.of(
            "聖武天皇は東大寺を建立した。",
            "東大寺を聖武天皇が建立しました。",
            "東大寺は聖武天皇が建立した。",
            "東大寺（とうだいじ）は、聖武天皇が建立した寺院である。",
            "東大寺を建立したのは聖武天皇である。",
            "東大寺を建立した聖武天皇は有名だ。",
            "聖武天皇が建立した東大寺は大きい。",
            "東大寺は聖武天皇が建立したと伝えられる。")) {
      check(text, "聖武天皇 東大寺 XがYを建立する");
    }
  }

  @Test
  public void chainsListsAndAppositionsAreResolved() {
    check("足利尊氏は鎌倉を攻め、後醍醐天皇と対立した。", "足利尊氏 鎌倉 XがYを攻める", "足利尊氏 後醍醐天皇 XがYと対立する");
    check("3代将軍足利義満が京都と奈良を訪れた。", "足利義満 京都 XがYを訪れる", "足利義満 奈良 XがYを訪れる");
    check("源頼朝の弟の源義経は強かった。", "源義経 源頼朝 XはYの弟だ");
    check("織田信長の家臣・明智光秀は本能寺の変を起こした。", "明智光秀 織田信長 XはYの家臣だ", "明智光秀 本能寺の変 XがYを起こす");
    check("フランスの首都はパリだ。", "パリ フランス XはYの首都だ");
    check("舞鶴市は京都府北部に位置する。", "舞鶴市 京都府 XがYの北部に位置する");
  }

  @Test
  public void namesAreWholeAndOfOneWidth() {
    check("フランツ・カフカは『吾輩は猫である』を読んだ。", "フランツ・カフカ 吾輩は猫である XがYを読む");
    check("ＮＨＫはｶﾞｰﾅを訪れた。", "NHK ガーナ XがYを訪れる");
    check("𠮷田兼好は『徒然草』を著した。", "𠮷田兼好 徒然草 XがYを著す");
  }

  @Test
  public void activePassiveAndNominalWordingsShareACue() {
    long active = Features.ofCue(only("聖武天皇は東大寺を建立した。").getCues().get(0));
    for (String text : List.of("東大寺は聖武天皇により建立された。", "東大寺は聖武天皇の建立である。")) {
      assertEquals(text, Features.mirror(active), Features.ofCue(only(text).getCues().get(0)));
    }
  }

  @Test
  public void denialsAndGuessesAreUnassertedAndConditionsSayNothing() {
    Map.of(
            "書かなかった", "XがYを書かない",
            "書きません", "XがYを書かない",
            "書いたかもしれない", "XがYを書くだろう",
            "書きたい", "XがYを書くつもりだ")
        .forEach(
            (verb, key) -> {
              Phrasing phrasing = only("太宰治は『こころ』を" + verb + "。");
              assertEquals(key, phrasing.getKey());
              assertTrue(verb, phrasing.getUnasserted());
            });
    assertFalse(only("太宰治は『人間失格』を書いたとされる。").getUnasserted());
    check("太宰治が『こころ』を書けば、話は変わる。");
    check("太宰治は『こころ』を書いたか。");
  }

  @Test
  public void aDocumentSuppliesFullNamesAndItsOmittedSubject() {
    check("織田信長は強かった。のちに信長は京都を訪れた。", "織田信長 京都 XがYを訪れる");
    String lead = "夏目漱石（1867年 - 1916年）は小説家である。";
    check(lead + "江戸に生まれる。父は夏目直克。", "夏目漱石 江戸 XがYに生まれる", "夏目直克 夏目漱石 XはYの父だ");
    check(lead + "やがて友人が訪れた。江戸に生まれる。");
  }

  @Test
  public void otherDictionariesGiveTheSameKey() throws IOException {
    String ipadic =
        """
        * 0 2D
        東大寺\t名詞,固有名詞,組織,*,*,*,東大寺,*,*
        は\t助詞,係助詞,*,*,*,*,は,*,*
        * 1 2D
        行基\t名詞,固有名詞,人名,一般,*,*,行基,*,*
        によって\t助詞,格助詞,連語,*,*,*,によって,*,*
        * 2 -1D
        建立\t名詞,サ変接続,*,*,*,*,建立,*,*
        さ\t動詞,自立,*,*,サ変・スル,未然レル接続,する,*,*
        れ\t動詞,接尾,*,*,一段,連用形,れる,*,*
        た\t助動詞,*,*,*,特殊・タ,基本形,た,*,*
        EOS
        """;
    String unidic =
        """
        1 東大寺 トウダイジ PROPN 名詞-固有名詞-一般 _ 7 nsubj _ SpaceAfter=No
        2 は は ADP 助詞-係助詞 _ 1 case _ SpaceAfter=No
        3 行基 ギョウキ PROPN 名詞-固有名詞-人名-一般 _ 7 obl _ SpaceAfter=No
        4 に に ADP 助詞-格助詞 _ 3 case _ SpaceAfter=No
        5 よっ 因る VERB 動詞-一般-五段-ラ行 _ 4 fixed _ SpaceAfter=No
        6 て て SCONJ 助詞-接続助詞 _ 4 fixed _ SpaceAfter=No
        7 建立 建立 VERB 名詞-普通名詞-サ変可能 _ 0 root _ SpaceAfter=No
        8 さ 為る AUX 動詞-非自立可能-サ行変格 _ 7 aux _ SpaceAfter=No
        9 れ れる AUX 助動詞-助動詞-レル _ 7 aux _ SpaceAfter=No
        10 た た AUX 助動詞-助動詞-タ _ 7 aux _ SpaceAfter=No
        """
            .replace(' ', '\t');
    for (Sentence sentence :
        List.of(
            Objects.requireNonNull(new CabochaReader(lines(ipadic)).next()).sentence(),
            Objects.requireNonNull(new ConlluReader(lines(unidic)).next()).annotated(),
            parser.parse("東大寺は行基によって建立された"))) {
      assertEquals(List.of("東大寺 行基 XがYによって建立される"), said(links(List.of(sentence), DEFAULTS)));
    }
  }

  private static BufferedReader lines(String text) {
    return new BufferedReader(new StringReader(text));
  }

  @Test
  public void thePaperTakesThePathAsItStands() {
    assertEquals(List.of("田中 京都 XはYを訪れる"), said(links("田中は昨日、京都を訪れた。", PAPER)));
    assertEquals(List.of("京都 田中 Xを訪れるY"), said(links("京都を訪れた田中が笑った。", PAPER)));
    assertEquals(List.of(), links("京都の田中が笑った。", PAPER));
  }

  @Test
  public void anyTextGivesWordingsWithOneXAndOneY() {
    List<String> pieces =
        List.of(
            "田中", "京都", "東大寺", "弟", "は", "が", "を", "に", "の", "と", "で", "、", "。", "・", "書いた", "書かれ",
            "して", "である", "ない", "出身", "（", "）", "『", "』", "「", "」", " ", "𠮷", "X", "よって");
    Random random = new Random(7);
    int found = 0;
    for (int round = 0; round < 4000; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(2 + random.nextInt(16), 0, pieces.size())
          .forEach(i -> text.append(pieces.get(i)));
      links(text.toString(), PAPER).forEach(link -> link.phrasing().get());
      for (Grammar.Link link : links(text.toString(), DEFAULTS)) {
        String wording = link.phrasing().get().getWording();
        assertTrue(text + wording, Wordings.ordered(wording, true).matches("Y[^XY]+X[^XY]+"));
        found++;
      }
    }
    assertTrue(found > 20);
  }
}
