package org.relmine.core.parse.learn;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.Test;

public class PerceptronTest {
  private static final Perceptron.Plan PLAN = new Perceptron.Plan(2, 6, 3, 0.1, 14);

  /** The class depends on two atoms together; the third is noise. */
  private record Example(int a, int b, int noise) {
    int label(int classes) {
      return (a * 7 + b * b) % classes;
    }

    Features features() {
      Features features = new Features();
      features.add(a);
      features.add(b);
      features.add(a, b);
      features.add(b, a, 0);
      features.addToBag(0, noise, 0, 0);
      return features;
    }
  }

  private static List<Example> examples(long seed) {
    Random random = new Random(seed);
    return Stream.generate(
            () -> new Example(random.nextInt(9), random.nextInt(9), random.nextInt(50)))
        .limit(3000)
        .toList();
  }

  private static Weights train(int classes) {
    Perceptron perceptron = new Perceptron(classes, PLAN, 1);
    return perceptron.train(examples(1), e -> perceptron.learn(e.features(), e.label(classes)));
  }

  private static byte[] bytes(Weights weights) throws IOException {
    ByteArrayDataOutput out = ByteStreams.newDataOutput();
    weights.write(out);
    return out.toByteArray();
  }

  @Test
  public void learnsAPlantedRuleAtEveryRowLengthAndKeepsItOnDisk() throws IOException {
    for (int classes : new int[] {1, 2, 3, 6, 7, 62, 63}) {
      Weights weights = Weights.read(ByteStreams.newDataInput(bytes(train(classes))));
      float[] scores = new float[classes];
      for (Example example : examples(2)) {
        weights.score(example.features(), scores);
        assertEquals(example.label(classes), Scorer.best(scores, -1));
      }
    }
  }

  @Test
  public void isReproducible() throws IOException {
    assertArrayEquals(bytes(train(5)), bytes(train(5)));
  }

  @Test
  public void sumsExtremeWeightsAndIgnoresUnknownFeatures() {
    for (int classes : new int[] {3, 20}) {
      Features features = new Features();
      for (int i = 0; i < Features.CAPACITY; i++) {
        features.addToBag(0, 1, 2, 3);
      }
      float[] row = new float[classes];
      row[0] = 127;
      row[classes - 1] = -127;
      Weights weights = Weights.quantise(classes, 1, new long[] {features.keys[0]}, row);
      float[] scores = new float[classes];
      weights.score(features, scores);
      assertEquals(127 * Features.CAPACITY, scores[0], 0);
      assertEquals(0, scores[1], 0);
      assertEquals(-127 * Features.CAPACITY, scores[classes - 1], 0);
      weights.score(new Example(1, 2, 3).features(), scores);
      assertArrayEquals(new float[classes], scores, 0);
    }
  }

  @Test
  public void onlyFrequentAndPureSituationsAreCertain() {
    Certainties.Builder builder = new Certainties.Builder();
    for (int i = 0; i < 100; i++) {
      builder.add(-1, 4);
      builder.add(2, i < 90 ? 0 : 1);
    }
    builder.add(3, 4);
    Certainties certainties = builder.build();
    assertEquals(4, certainties.classOf(-1));
    assertEquals(-1, certainties.classOf(2));
    assertEquals(-1, certainties.classOf(3));
  }
}
