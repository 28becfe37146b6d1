package org.relmine.core.tag;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.Test;
import org.relmine.avro.Label;
import org.relmine.avro.LabelledDocument;
import org.relmine.avro.LabelledText;
import org.relmine.avro.TagCount;
import org.relmine.avro.TaggedSpan;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.TaggerSettings.Extent;
import org.relmine.core.text.StoredParses;

public class DecoderTest {
  private static final List<String> TAGS = List.of("A", "B");

  @Test
  public void findsTheBestOfAllWaysToCutASentence() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      float[][] scores = new float[1 + random.nextInt(7)][TAGS.size() * Place.COUNT];
      for (float[] token : scores) {
        for (int i = 0; i < token.length; i++) {
          token[i] = (float) random.nextGaussian();
        }
      }
      double total = 0;
      for (TaggedSpan span : new Decoder(TAGS, 0).spans(0, scores, 0.2f)) {
        total += worth(scores, TAGS.indexOf(span.getTag()), span.getStart(), span.getEnd());
      }
      assertEquals(best(scores, 0), total, 1e-4);
    }
  }

  private static double best(float[][] scores, int from) {
    double best = from < scores.length ? best(scores, from + 1) : 0;
    for (int end = from + 1; end <= scores.length; end++) {
      for (int tag = 0; tag < TAGS.size(); tag++) {
        best = Math.max(best, worth(scores, tag, from, end) + best(scores, end));
      }
    }
    return best;
  }

  private static double worth(float[][] scores, int tag, int start, int end) {
    double worth = 0;
    for (int token = start; token < end; token++) {
      float first = scores[token][3 * tag];
      float last = scores[token][3 * tag + 2];
      worth += scores[token][3 * tag + 1] + 0.2;
      worth += token == start ? first : -Math.max(0, first + 0.5);
      worth += token == end - 1 ? last : -Math.max(0, last + 0.5);
    }
    return worth;
  }

  @Test
  public void aLastWordTakesItsModifiersButNoArticle() {
    Sentence sentence = Language.EN.newParser().parse("They use the thin magnetic film daily.");
    float[][] scores = new float[sentence.size()][TAGS.size() * Place.COUNT];
    scores[5][Place.COUNT + Place.LAST.ordinal()] = 1;
    assertEquals(
        List.of(new TaggedSpan(0, 3, 6, "B")), new Decoder(TAGS, 0).chunks(0, sentence, scores, 0));
  }

  @Test
  public void anEffectIsTheClosestPairInOneSentence() {
    List<TaggedSpan> spans =
        List.of(
            new TaggedSpan(0, 0, 1, "ATTRIBUTE"),
            new TaggedSpan(0, 3, 4, "VALUE"),
            new TaggedSpan(0, 4, 6, "Attribute"),
            new TaggedSpan(0, 9, 10, "VALUE"),
            new TaggedSpan(1, 10, 11, "ATTRIBUTE"));
    assertEquals(List.of(new TaggedSpan(0, 3, 6, "EFFECT")), Effects.pair(spans, 2));
  }

  @Test
  public void nestingTagsGetLayersAndAPairedEffectNone() {
    Layers layers = new Layers();
    List<Label> labels =
        List.of(
            new Label("ADDRESS", 0, 9),
            new Label("CITY", 5, 9),
            new Label("EFFECT", 10, 20),
            new Label("VALUE", 10, 12),
            new Label("ATTRIBUTE", 15, 20));
    layers.add(new LabelledDocument(0, "", false, false, null, labels));
    assertEquals(
        List.of(List.of("ADDRESS", "ATTRIBUTE", "VALUE"), List.of("CITY")), layers.layers());
  }

  @Test
  public void labelsStayOnTheirWordsWhenTheTextIsCleaned() throws IOException {
    String text = "  Cafe\u0301  soft\u00ADware\u200B runs.\r\n\r\nAda\u00A0Lovelace wrote it.";
    Label name = new Label("PER", text.indexOf("Ada") - 1, text.indexOf("wrote"));
    Setting.Source settings = Map.of("relmine.parse.language", "en")::get;
    LabelledDocument document =
        new LabelledParser(settings)
            .parse(new LabelledText(0, "", "", text, false, List.of(name), null))
            .get(0);
    List<Sentence> sentences = StoredParses.unpack(document.getParse());
    List<TaggedSpan> found =
        List.of(new TaggedSpan(1, 0, 2, "per"), new TaggedSpan(0, 0, 1, "PER"));
    assertEquals(
        List.of(new TagCount(0, "", "PER", 1, 2, 1)),
        Scores.compare(document, sentences, found, Extent.SPAN));
    List<TaggedSpan> lastWord = List.of(new TaggedSpan(1, 1, 2, "PER"));
    assertEquals(0, Scores.compare(document, sentences, lastWord, Extent.SPAN).get(0).getCorrect());
    assertEquals(1, Scores.compare(document, sentences, lastWord, Extent.LAST).get(0).getCorrect());
  }
}
