package org.relmine.core.tag;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.relmine.avro.HashedVector;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.TaggerSettings.FeatureSet;

/** Values with the hashes of the features or words that they belong to. */
public record Sparse(int[] hashes, float[] values) {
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
   * words count a little too, since they tell kinds of text apart whatever their subjects.
   */
  public static Sparse ofDocument(List<Sentence> sentences, FeatureSet set) {
    double lesser = set == FeatureSet.PAPER ? 0 : 0.3;
    Int2DoubleOpenHashMap counts = new Int2DoubleOpenHashMap();
    for (Sentence sentence : sentences) {
      for (int token = 0; token < sentence.size(); token++) {
        PartOfSpeech kind = sentence.partsOfSpeech()[token];
        int lemma = sentence.lemmas()[token].hashCode();
        switch (kind) {
          case NOUN, PROPN, VERB, ADJ, ADV -> counts.addTo(lemma, 1);
          default -> counts.addTo(kind == PartOfSpeech.NUM ? 0 : lemma, lesser);
        }
      }
    }
    counts.values().removeIf((double count) -> count == 0);
    // Otherwise the one thing that a text is about outweighs how it is written.
    counts.int2DoubleEntrySet().forEach(word -> word.setValue(Math.sqrt(word.getDoubleValue())));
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
