package org.relmine.core.tag;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.relmine.avro.HashedVector;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.TaggerSettings.FeatureSet;

/** Values with the hashes of the features or words that they belong to. */
public record Sparse(int[] hashes, float[] values) {
  private static final Set<PartOfSpeech> CONTENT =
      EnumSet.of(
          PartOfSpeech.NOUN,
          PartOfSpeech.PROPN,
          PartOfSpeech.VERB,
          PartOfSpeech.ADJ,
          PartOfSpeech.ADV);
  private static final double FUNCTION_WORD = 0.1;
  private static final double TAG_PAIR = 0.03;

  public static Sparse of(HashedVector stored) {
    int[] hashes = new int[stored.getHashes().remaining() / Integer.BYTES];
    float[] values = new float[hashes.length];
    stored.getHashes().asIntBuffer().get(hashes);
    stored.getValues().asFloatBuffer().get(values);
    return new Sparse(hashes, values);
  }

  /** The same direction, at length 1 unless it is empty. */
  public static Sparse unit(Int2DoubleMap values) {
    int[] hashes = values.keySet().toIntArray();
    Arrays.sort(hashes);
    double length = Math.sqrt(Arrays.stream(hashes).mapToDouble(values::get).map(v -> v * v).sum());
    float[] scaled = new float[hashes.length];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = (float) (values.get(hashes[i]) / length);
    }
    return new Sparse(hashes, scaled);
  }

  /** A word in context: its features, all of one weight. */
  public static Sparse ofContext(int[] features) {
    float[] values = new float[features.length];
    Arrays.fill(values, (float) (1 / Math.sqrt(features.length)));
    return new Sparse(features, values);
  }

  /**
   * A document: how often it has each noun, verb, adjective and adverb. Beyond the paper, its other
   * words and its pairs of tags count a little too, since they tell kinds of text apart whatever
   * their subjects.
   */
  public static Sparse ofDocument(List<Sentence> sentences, FeatureSet set) {
    boolean styled = set != FeatureSet.PAPER;
    Int2DoubleOpenHashMap counts = new Int2DoubleOpenHashMap();
    for (Sentence sentence : sentences) {
      int before = 1;
      for (int token = 0; token < sentence.size(); token++) {
        PartOfSpeech kind = sentence.partsOfSpeech()[token];
        int lemma = kind == PartOfSpeech.NUM ? 0 : sentence.lemmas()[token].hashCode();
        boolean content = CONTENT.contains(kind);
        int style = content ? sentence.tags()[token].hashCode() : lemma;
        if (content || styled) {
          counts.addTo(lemma, content ? 1 : FUNCTION_WORD);
        }
        if (styled) {
          counts.addTo(HashCommon.mix(before + 7) + style, TAG_PAIR);
        }
        before = style;
      }
    }
    // Otherwise the one thing that a text is about outweighs how it is written.
    for (Int2DoubleMap.Entry word : counts.int2DoubleEntrySet()) {
      double root = Math.sqrt(word.getDoubleValue());
      word.setValue(styled ? Math.sqrt(root) : root);
    }
    return unit(counts);
  }

  public HashedVector stored() {
    ByteBuffer keys = ByteBuffer.allocate(hashes.length * Integer.BYTES);
    ByteBuffer numbers = ByteBuffer.allocate(values.length * Float.BYTES);
    keys.asIntBuffer().put(hashes);
    numbers.asFloatBuffer().put(values);
    return new HashedVector(keys, numbers);
  }
}
