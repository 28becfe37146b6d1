package org.relmine.core.words;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.Test;
import org.relmine.avro.VocabularyEntry;
import org.relmine.core.settings.Setting;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

public class SkipGramTest {
  private static final int TOPICS = 6;
  private static final int WORDS = 61;

  @Test
  public void theNearestWordIsOfTheSameTopic() {
    SkipGram model = train(1, 2);
    for (int word = 0; word < WORDS; word++) {
      float[] unit = Vectors.normalise(model.vector(word).clone());
      double leastWithin = 1;
      double mostAcross = -1;
      for (int other = 0; other < WORDS; other++) {
        double cosine =
            Kernels.FASTEST.dot(unit, Vectors.normalise(model.vector(other).clone()), unit.length);
        leastWithin = topic(other) == topic(word) ? Math.min(leastWithin, cosine) : leastWithin;
        mostAcross = topic(other) == topic(word) ? mostAcross : Math.max(mostAcross, cosine);
      }
      assertTrue(word + ": " + leastWithin + " " + mostAcross, leastWithin > mostAcross + 0.3);
    }
  }

  @Test
  public void onlyTheSeedDecidesTheVectors() {
    SkipGram alone = train(1, 1);
    SkipGram together = train(1, 4);
    for (int word = 0; word < WORDS; word++) {
      assertArrayEquals(alone.vector(word), together.vector(word), 0);
    }
    assertFalse(Arrays.equals(alone.vector(0), train(2, 1).vector(0)));
  }

  @Test
  public void fewerWordsThanPartsAreNoSpecialCase() {
    List<VocabularyEntry> vocabulary = List.of(new VocabularyEntry(2L, "a", 0));
    TrainingText text = new TrainingText(vocabulary);
    text.add(List.of("a", "unknown", "a"));
    SkipGram model = new SkipGram(vocabulary, settings(1));
    float[] before = model.vector(0).clone();
    model.train(text, 2, done -> {});
    assertFalse(Arrays.equals(before, model.vector(0)));
  }

  /** Topics that cut across the parts into which words are dealt. */
  private static int topic(int word) {
    return word * TOPICS / WORDS;
  }

  private static SkipGram train(int seed, int threads) {
    List<VocabularyEntry> vocabulary =
        IntStream.range(0, WORDS).mapToObj(id -> new VocabularyEntry(200L, "w" + id, id)).toList();
    TrainingText text = new TrainingText(vocabulary);
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      int topic = i % TOPICS;
      text.add(
          random
              .ints(0, WORDS)
              .filter(word -> topic(word) == topic)
              .limit(6)
              .mapToObj(word -> "w" + word)
              .toList());
    }
    SkipGram model = new SkipGram(vocabulary, settings(seed));
    model.train(text, threads, done -> {});
    return model;
  }

  private static Setting.Source settings(int seed) {
    return Map.of(
            "relmine.seed", "" + seed,
            "relmine.words.dimensions", "40",
            "relmine.words.subsample", "1",
            "relmine.words.epochs", "2")
        ::get;
  }
}
