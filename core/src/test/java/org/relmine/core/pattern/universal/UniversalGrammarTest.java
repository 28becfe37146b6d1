package org.relmine.core.pattern.universal;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.Test;
import org.relmine.core.parse.ConlluReader;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.Grammar;
import org.relmine.core.phrase.NounRuns;
import org.relmine.core.phrase.Span;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/** Trees are model-labelled, one word as FORM/LEMMA/UPOS/HEAD/LABEL, and perhaps /FEATS. */
public class UniversalGrammarTest {
  @Test
  public void germanKeepsItsOwnWordsWithTheSubjectFirst() throws IOException {
    assertEquals(
        List.of("Franz Kafka: X wurde in Y geboren: Prag"),
        facts(
            Language.OTHER,
            "1883/_/NUM/7/obl wurde/werden/AUX/7/aux:pass Franz/_/PROPN/7/nsubj:pass"
                + " Kafka/_/PROPN/3/flat in/_/ADP/6/case Prag/_/PROPN/7/obl geboren/gebären/VERB/0/root"));
    assertEquals(
        List.of("Wien: X ist nicht die Hauptstadt von Y: Bayern"),
        facts(
            Language.OTHER,
            "Wien/_/PROPN/5/nsubj ist/sein/AUX/5/cop nicht/_/PART/5/advmod/Polarity=Neg"
                + " die/der/DET/5/det Hauptstadt/_/NOUN/0/root von/_/ADP/7/case Bayern/_/PROPN/5/nmod"));
  }

  @Test
  public void conjunctsShareTheirPartsAndARelativeClauseItsNoun() throws IOException {
    assertEquals(
        List.of("Anna: X besuchte Y: Rom", "Anna: X besuchte Y: Paris", "Anna: X starb in Y: Ulm"),
        facts(
            Language.OTHER,
            "Anna/_/PROPN/2/nsubj besuchte/_/VERB/0/root Rom/_/PROPN/2/obj und/_/CCONJ/5/cc"
                + " Paris/_/PROPN/3/conj und/_/CCONJ/7/cc starb/_/VERB/2/conj in/_/ADP/9/case"
                + " Ulm/_/PROPN/7/obl"));
    assertEquals(
        List.of("Hugo: X écrivit Y: Hernani"),
        facts(
            Language.OTHER,
            "Hugo/_/PROPN/0/root qui/_/PRON/3/nsubj écrivit/_/VERB/1/acl:relcl Hernani/_/PROPN/3/obj"));
  }

  @Test
  public void chineseHasNoSpacesBetweenItsWords() throws IOException {
    assertEquals(
        List.of("鲁迅: X 出生于 Y: 绍兴"),
        facts(
            Language.OTHER, "鲁迅/_/PROPN/2/nsubj 出生/_/VERB/0/root 于/_/ADP/4/case 绍兴/_/PROPN/2/obl"));
  }

  @Test
  public void englishWithNoLemmasOrPennTagsIsWordedAsWithThem() throws IOException {
    assertEquals(
        List.of("Ann: X wrote Y: Emma"),
        facts(Language.EN, "Ann/_/PROPN/2/nsubj wrote/_/VERB/0/root Emma/_/PROPN/2/obj"));
    assertEquals(
        List.of("Ann: X owns Y: Acme"),
        facts(Language.EN, "Ann/_/PROPN/2/nsubj owns/_/VERB/0/root/Tense=Pres Acme/_/PROPN/2/obj"));
    assertEquals(
        List.of("Ann: X was born in Y: Rome"),
        facts(
            Language.EN,
            "Ann/_/PROPN/3/nsubj:pass was/_/AUX/3/aux:pass born/_/VERB/0/root in/_/ADP/5/case"
                + " Rome/_/PROPN/3/obl"));
  }

  @Test
  public void anyForestGivesPatternsWithXBeforeYOnceEach() throws IOException {
    Random random = new Random(3);
    List<String> tags = List.of("PROPN", "PROPN", "NOUN", "VERB", "ADP", "PRON", "AUX");
    List<String> labels =
        List.of(
            "nsubj", "nsubj", "obj", "obl", "nmod", "case", "cop", "conj", "acl", "flat", "xcomp");
    int found = 0;
    for (int tree = 0; tree < 3000; tree++) {
      List<Integer> order = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
      Collections.shuffle(order, random);
      String[] words = new String[order.size()];
      for (int i = 0; i < words.length; i++) {
        int head = i == 0 || random.nextInt(9) == 0 ? 0 : order.get(random.nextInt(i));
        String tag = tags.get(random.nextInt(tags.size()));
        words[order.get(i) - 1] =
            "w" + i + "/_/" + tag + "/" + head + "/" + labels.get(random.nextInt(labels.size()));
      }
      for (String fact : facts(Language.OTHER, String.join(" ", words))) {
        assertTrue(fact, fact.matches("[^XY]*X[^XY]*Y[^XY]*"));
        found++;
      }
    }
    assertTrue(found > 100);
  }

  private static List<String> facts(Language language, String words) throws IOException {
    StringBuilder rows = new StringBuilder();
    int id = 0;
    for (String word : Splitter.on(' ').split(words)) {
      List<String> parts = Splitter.on('/').splitToList(word + "/_");
      rows.append(++id + "\t" + String.join("\t", parts.subList(0, 3)) + "\t_\t" + parts.get(5));
      rows.append("\t" + parts.get(3) + "\t" + parts.get(4) + "\t_\t_\n");
    }
    Sentence sentence =
        new ConlluReader(new BufferedReader(new StringReader(rows.toString())))
            .next()
            .completedFor(language);
    Setting.Source settings = Map.of(ParseSettings.LANGUAGE.property(), language.name())::get;
    List<Span> phrases =
        NounRuns.of(settings).find(sentence).stream().flatMap(List::stream).toList();
    return Grammar.of(settings).links(sentence, phrases, Span::name).stream()
        .map(l -> l.x().text() + ": " + l.phrasing().get().getWording() + ": " + l.y().text())
        .toList();
  }
}
