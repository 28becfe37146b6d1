package org.relmine.core.parse.english;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import org.relmine.core.parse.learn.ModelFile;
import org.relmine.core.parse.learn.WordClusters;

/** Word classes and capitalisation from raw text, which cover words that no treebank has. */
final class Lexicon {
  private static final int MIN_COUNT = 4;
  private static final int CLUSTERS = 400;
  private static final int BROAD_CLUSTERS = 64;
  private static final double[] CAPITAL_GRADES = {0.02, 0.1, 0.3, 0.6, 0.9, 0.98};

  /** Words of this grade or more are capitalised nine times in ten. */
  static final int USUALLY_CAPITALISED = 6;

  /** From a form's hash to its fine class (high half), coarse class and grade (a byte each). */
  private final Int2IntMap entries;

  private Lexicon(Int2IntMap entries) {
    this.entries = entries;
  }

  Word word(String form) {
    int lower = Spelling.lower(form);
    int lowerEntry = entries.get(lower);
    int entry = entries.getOrDefault(Spelling.exact(form), lowerEntry);
    return new Word(
        form,
        lower,
        Spelling.shape(form),
        Spelling.prefix(form, 1),
        Spelling.prefix(form, 3),
        Spelling.suffix(form, 1),
        Spelling.suffix(form, 2),
        Spelling.suffix(form, 3),
        Spelling.suffix(form, 4),
        entry >>> 16,
        (entry >>> 8) & 0xFF,
        lowerEntry >>> 16,
        entry & 0xFF);
  }

  boolean contains(String form) {
    return entries.containsKey(Spelling.exact(form));
  }

  void write(DataOutput out) throws IOException {
    ModelFile.writeMap(entries, out);
  }

  static Lexicon read(DataInput in) throws IOException {
    return new Lexicon(ModelFile.readMap(in));
  }

  /** Collects a corpus, at four bytes a token. */
  static final class Builder {
    private static final int BOUNDARY = 0;
    private static final int RARE_SMALL = 1;
    private static final int RARE_CAPITALISED = 2;
    private static final int RESERVED = 3;

    private final IntArrayList text = new IntArrayList();
    private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap lowerOf = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap smallInside = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap capitalisedInside = new Int2IntOpenHashMap();

    void add(String paragraph) {
      for (String sentence : SentenceSplitter.split(paragraph)) {
        Tokeniser.Spans spans = Tokeniser.tokenise(sentence);
        for (int token = 0; token < spans.starts().length; token++) {
          String form = sentence.substring(spans.starts()[token], spans.ends()[token]);
          int exact = Spelling.exact(form);
          int lower = Spelling.lower(form);
          text.add(exact);
          if (counts.addTo(exact, 1) == 0) {
            lowerOf.put(exact, lower);
          }
          if (token > 0) {
            (exact == lower ? smallInside : capitalisedInside).addTo(lower, 1);
          }
        }
        text.add(BOUNDARY);
      }
    }

    Lexicon build() {
      int[] frequent =
          counts
              .keySet()
              .intStream()
              .filter(form -> counts.get(form) >= MIN_COUNT)
              .sorted()
              .toArray();
      IntArrays.stableSort(frequent, (a, b) -> Integer.compare(counts.get(b), counts.get(a)));
      WordClusters clusters = new WordClusters(numbered(frequent), RESERVED + frequent.length);
      int[] fine = clusters.cluster(CLUSTERS);
      int[] broad = clusters.cluster(BROAD_CLUSTERS);
      Int2IntMap entries = new Int2IntOpenHashMap();
      for (int rank = 0; rank < frequent.length; rank++) {
        int word = RESERVED + rank;
        int grade = capitalGrade(lowerOf.get(frequent[rank]));
        entries.put(frequent[rank], (fine[word] + 1) << 16 | (broad[word] + 1) << 8 | grade);
      }
      return new Lexicon(entries);
    }

    private int[] numbered(int[] frequent) {
      Int2IntMap numbers = new Int2IntOpenHashMap();
      for (Int2IntMap.Entry form : lowerOf.int2IntEntrySet()) {
        boolean small = form.getIntKey() == form.getIntValue();
        numbers.put(form.getIntKey(), small ? RARE_SMALL : RARE_CAPITALISED);
      }
      for (int rank = 0; rank < frequent.length; rank++) {
        numbers.put(frequent[rank], RESERVED + rank);
      }
      return text.intStream().map(form -> numbers.getOrDefault(form, BOUNDARY)).toArray();
    }

    private int capitalGrade(int lower) {
      double capitalised = capitalisedInside.get(lower);
      double share = capitalised / Math.max(1, capitalised + smallInside.get(lower));
      return 1 + (int) Arrays.stream(CAPITAL_GRADES).filter(limit -> share >= limit).count();
    }
  }
}
