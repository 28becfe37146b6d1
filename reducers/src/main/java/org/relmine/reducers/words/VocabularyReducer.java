package org.relmine.reducers.words;

import org.apache.hadoop.io.Text;
import org.relmine.avro.VocabularyEntry;
import org.relmine.core.settings.WordSettings;
import org.relmine.reducers.table.FrequentReducer;

/** Keeps the words that are frequent enough to get a vector. */
public final class VocabularyReducer extends FrequentReducer<Text, VocabularyEntry> {
  public VocabularyReducer() {
    super(WordSettings.MIN_COUNT);
  }

  @Override
  protected VocabularyEntry kept(Text word, long sum) {
    return new VocabularyEntry(sum, word.toString(), 0);
  }
}
