package org.relmine.core.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.relmine.avro.VocabularyEntry;
import org.relmine.core.settings.RunSettings;
import org.relmine.core.settings.Setting;
import org.relmine.core.settings.WordSettings;
import org.relmine.core.vector.Kernels;
import org.relmine.core.vector.Vectors;

/**
 * Skip-gram with negative sampling (Mikolov et al., 2013).
 *
 * <p>Guarantee: the same text, settings and seed give the same vectors on any number of threads.
 * Words are dealt into parts, and the word pairs of a chunk of text into a grid by the parts of
 * their two words. The cells of one diagonal touch no vector in common, so they run at once and
 * cannot race. Memory: two vectors per word.
 */
public final class SkipGram {
  /** Also the most threads that can work at once. */
  private static final int PARTS = 4;

  /** Pairs in a row that meet the same negatives, which then stay in the first-level cache. */
  private static final int PAIRS_PER_DRAW = 8;

  private static final double FIRST_RATE = 0.025;
  private static final double LAST_RATE = 0.0001;
  private static final double NOISE_EXPONENT = 0.75;
  private static final int SIGMOID_REACH = 8;
  private static final int SIGMOID_STEPS = 64;
  private static final float[] SIGMOID =
      Vectors.toFloats(
          IntStream.rangeClosed(-SIGMOID_REACH * SIGMOID_STEPS, SIGMOID_REACH * SIGMOID_STEPS)
              .mapToDouble(step -> 1 / (1 + StrictMath.exp(-(double) step / SIGMOID_STEPS)))
              .toArray());

  private final float[][] inputs;
  private final float[][] outputs;
  private final float[] chanceOfUse;

  /** For each part, the running sum of its words' chances of being a negative. */
  private final double[][] noise = new double[PARTS][];

  private final List<IntArrayList> grid =
      Stream.generate(IntArrayList::new).limit(PARTS * PARTS).toList();
  private final SplittableRandom random;
  private final int window;
  private final int negatives;
  private final int epochs;

  /** The vocabulary stands in the order of its ids. */
  public SkipGram(List<VocabularyEntry> vocabulary, Setting.Source settings) {
    random = new SplittableRandom(RunSettings.SEED.from(settings));
    window = WordSettings.WINDOW.from(settings);
    negatives = WordSettings.NEGATIVES.from(settings);
    epochs = WordSettings.EPOCHS.from(settings);
    int dimensions = WordSettings.DIMENSIONS.from(settings);
    long[] counts = vocabulary.stream().mapToLong(VocabularyEntry::getCount).toArray();
    double common = WordSettings.SUBSAMPLE.from(settings) * (double) Arrays.stream(counts).sum();
    inputs = new float[counts.length][dimensions];
    outputs = new float[counts.length][dimensions];
    chanceOfUse = new float[counts.length];
    for (int word = 0; word < counts.length; word++) {
      double rarity = common / (double) counts[word];
      chanceOfUse[word] = (float) (Math.sqrt(rarity) + rarity);
      for (int k = 0; k < dimensions; k++) {
        inputs[word][k] = (2 * random.nextFloat() - 1) / dimensions;
      }
    }
    for (int part = 0; part < PARTS; part++) {
      double[] sums =
          IntStream.iterate(part, word -> word < counts.length, word -> word + PARTS)
              .mapToDouble(word -> StrictMath.pow((double) counts[word], NOISE_EXPONENT))
              .toArray();
      for (int i = 1; i < sums.length; i++) {
        sums[i] += sums[i - 1];
      }
      noise[part] = sums;
    }
  }

  /** What training holds for so many words and occurrences of them. */
  public static double bytesNeeded(long words, long occurrences, int dimensions) {
    return words * (2.0 * Float.BYTES * dimensions + 200) + 1.5 * Integer.BYTES * occurrences;
  }

  /** Tells the progress the share that is done. */
  public void train(TrainingText text, int threads, DoubleConsumer progress) {
    List<int[]> chunks = text.chunks();
    long steps = (long) epochs * chunks.size();
    ForkJoinPool pool = new ForkJoinPool(Math.min(threads, PARTS));
    try {
      for (long step = 0; step < steps; step++) {
        int[] chunk = chunks.get((int) (step % chunks.size()));
        double done = (double) step / steps;
        float rate = (float) (FIRST_RATE + done * (LAST_RATE - FIRST_RATE));
        pool.submit(() -> learnChunk(chunk, rate)).join();
        progress.accept(done);
      }
    } finally {
      pool.shutdown();
    }
  }

  public float[] vector(int word) {
    return inputs[word];
  }

  private void learnChunk(int[] chunk, float rate) {
    grid.forEach(IntArrayList::clear);
    IntArrayList sentence = new IntArrayList();
    for (int word : chunk) {
      if (word == TrainingText.END) {
        addPairs(sentence);
        sentence.clear();
      } else if (random.nextFloat() < chanceOfUse[word]) {
        sentence.add(word);
      }
    }
    for (int diagonal = 0; diagonal < PARTS; diagonal++) {
      int shift = diagonal;
      List<SplittableRandom> randoms = Stream.generate(random::split).limit(PARTS).toList();
      IntStream.range(0, PARTS)
          .parallel()
          .forEach(part -> learnCell((part + shift) % PARTS, part, rate, randoms.get(part)));
    }
  }

  private void addPairs(IntArrayList sentence) {
    for (int centre = 0; centre < sentence.size(); centre++) {
      int reach = 1 + random.nextInt(window);
      int output = sentence.getInt(centre);
      int end = Math.min(sentence.size(), centre + reach + 1);
      for (int near = Math.max(0, centre - reach); near < end; near++) {
        if (near != centre) {
          int input = sentence.getInt(near);
          IntArrayList pairs = cell(input % PARTS, output % PARTS);
          pairs.add(input);
          pairs.add(output);
        }
      }
    }
  }

  private IntArrayList cell(int inputPart, int outputPart) {
    return grid.get(inputPart * PARTS + outputPart);
  }

  private void learnCell(int inputPart, int outputPart, float rate, SplittableRandom draws) {
    IntArrayList pairs = cell(inputPart, outputPart);
    // The true output, and then the negatives.
    float[][] targets = new float[1 + negatives][];
    float[] steps = new float[targets.length];
    for (int pair = 0; pair < pairs.size() / 2; pair++) {
      if (pair % PAIRS_PER_DRAW == 0) {
        for (int i = 1; i < targets.length; i++) {
          targets[i] = outputs[drawNegative(outputPart, draws)];
        }
      }
      float[] input = inputs[pairs.getInt(2 * pair)];
      targets[0] = outputs[pairs.getInt(2 * pair + 1)];
      for (int i = 0; i < targets.length; i++) {
        float belief = sigmoid(Kernels.FASTEST.dot(input, targets[i], input.length));
        steps[i] = rate * (i == 0 ? 1 - belief : targets[i] == targets[0] ? 0 : -belief);
      }
      Kernels.FASTEST.exchange(input, targets, steps);
    }
  }

  private int drawNegative(int part, SplittableRandom draws) {
    double[] sums = noise[part];
    int found = Arrays.binarySearch(sums, draws.nextDouble(sums[sums.length - 1]));
    return (found < 0 ? -found - 1 : found) * PARTS + part;
  }

  private static float sigmoid(float score) {
    int step = (int) ((score + SIGMOID_REACH) * SIGMOID_STEPS + 0.5f);
    return SIGMOID[Math.max(0, Math.min(SIGMOID.length - 1, step))];
  }
}
