package org.relmine.core.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.relmine.avro.VocabularyEntry;

/** Sentences as the ids of their known words, in chunks that fit a cache. Holds 4 bytes a word. */
public final class TrainingText {
  /** Follows each sentence. */
  static final int END = -1;

  private static final int CHUNK_WORDS = 4096;

  private final Object2IntMap<String> ids = new Object2IntOpenHashMap<>();
  private final List<int[]> full = new ArrayList<>();
  private final IntList open = new IntArrayList();

  /** The vocabulary stands in the order of its ids. */
  public TrainingText(List<VocabularyEntry> vocabulary) {
    ids.defaultReturnValue(-1);
    vocabulary.forEach(word -> ids.put(word.getText(), ids.size()));
  }

  /** Below zero for a word outside the vocabulary. */
  public int id(String word) {
    return ids.getInt(word);
  }

  public void add(List<String> sentence) {
    for (String word : sentence) {
      int id = id(word);
      if (id >= 0) {
        open.add(id);
      }
    }
    open.add(END);
    if (open.size() >= CHUNK_WORDS) {
      full.add(open.toIntArray());
      open.clear();
    }
  }

  /** Each holds whole sentences. */
  List<int[]> chunks() {
    List<int[]> chunks = new ArrayList<>(full);
    chunks.add(open.toIntArray());
    return chunks;
  }
}
