package org.relmine.core.tag;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.relmine.core.parse.Sentence;

/**
 * Frequent words that are hardly ever in a span. They are most of any text, and a tagger scores one
 * only when the word next to it may be in a span.
 */
final class QuietWords {
  private static final int LEAST_COUNT = 10;

  /** In every source, at most one in this many of a quiet word's uses is in a span. */
  private static final int RARITY = 50;

  private QuietWords() {}

  static int key(Sentence sentence, int token) {
    return HashCommon.mix(sentence.lemmas()[token].hashCode()) + sentence.tags()[token].hashCode();
  }

  /** Their keys, in order. */
  static List<Integer> of(List<Example> examples) {
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    Map<String, Int2IntOpenHashMap> margins = new HashMap<>();
    for (Example example : examples) {
      Int2IntOpenHashMap margin =
          margins.computeIfAbsent(
              example.document().getSource(), unused -> new Int2IntOpenHashMap());
      BitSet inSpan = new BitSet();
      example.labels().forEach(label -> inSpan.set(label.getStart(), label.getEnd()));
      int next = 0;
      for (Sentence sentence : example.sentences()) {
        for (int token = 0; token < sentence.size(); token++) {
          counts.addTo(key(sentence, token), 1);
          margin.addTo(key(sentence, token), inSpan.get(next++) ? 1 - RARITY : 1);
        }
      }
    }
    return counts
        .keySet()
        .intStream()
        .filter(word -> counts.get(word) >= LEAST_COUNT)
        .filter(word -> margins.values().stream().allMatch(margin -> margin.get(word) >= 0))
        .sorted()
        .boxed()
        .toList();
  }
}
