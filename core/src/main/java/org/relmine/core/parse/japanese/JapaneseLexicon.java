package org.relmine.core.parse.japanese;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.io.Resources;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.relmine.core.parse.WordTraits;
import org.relmine.core.parse.learn.ModelFile;
import org.relmine.core.parse.learn.WordClusters;
import org.relmine.core.parse.train.TrainingFiles;
import org.relmine.core.text.Digests;

/** Word classes that were induced from raw text, and what the dictionary notes of each spelling. */
public final class JapaneseLexicon {
  private static final ModelFile FORMAT = new ModelFile("Japanese word classes", 1);
  private static final int MIN_COUNT = 3;
  private static final int FINE_CLASSES = 500;
  private static final int BROAD_CLASSES = 80;

  /** Such as "a category", "a family name" or "ends the name of an organisation". */
  private static final Pattern NOTE =
      Pattern.compile("カテゴリ:[^ ;]+|(?:人名|地名|組織名|住所)(?:末尾|:(?:日本:)?[^ :]+)");

  /** From a spelling's hash to its fine class in the high half, and its broad one. */
  private static final Supplier<Int2IntMap> CLASSES = Suppliers.memoize(JapaneseLexicon::load);

  private JapaneseLexicon() {}

  static WordTraits traits(String form) {
    String spelling = spelling(form);
    Set<String> meanings = new TreeSet<>();
    Set<String> usages = new TreeSet<>();
    for (String[] fields : JumanDictionary.SHARED.get().fields(spelling)) {
      NOTE.matcher(fields[6]).results().forEach(note -> meanings.add(note.group()));
      usages.add(fields[0] + fields[1] + fields[6].contains("自動獲得"));
    }
    int classes = CLASSES.get().get(key(spelling));
    return new WordTraits(classes >>> 16, classes & 0xFFFF, meanings.hashCode(), usages.hashCode());
  }

  private static String spelling(String form) {
    Spelling spelling = new Spelling();
    spelling.append(form, 0, form.length());
    return new String(spelling.chars, 0, spelling.length);
  }

  private static int key(String spelling) {
    return (int) Digests.of(CharMatcher.inRange('０', '９').replaceFrom(spelling, '０'));
  }

  private static Int2IntMap load() {
    try (InputStream in =
        Resources.getResource(JapaneseLexicon.class, "classes.model").openStream()) {
      return ModelFile.readMap(FORMAT.read(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Induces the classes from corpora, at twelve bytes a token. */
  public static void train(List<Path> corpora, OutputStream out) throws IOException {
    IntList text = new IntArrayList();
    Tokeniser tokeniser = new Tokeniser();
    for (Path corpus : corpora) {
      TrainingFiles.forEachParagraph(
          corpus,
          paragraph -> {
            for (Token token : tokeniser.tokenise(paragraph, 0, paragraph.length())) {
              text.add(key(spelling(paragraph.substring(token.start(), token.end()))));
            }
          });
    }
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    text.forEach(word -> counts.addTo(word, 1));
    counts.values().removeIf(count -> count < MIN_COUNT);
    int[] words = counts.keySet().intStream().sorted().toArray();
    IntArrays.stableSort(words, IntComparator.comparingInt(word -> -counts.get(word)));
    // Number 0 stands for every rare word.
    Int2IntMap entries = new Int2IntOpenHashMap();
    Arrays.stream(words).forEach(word -> entries.put(word, entries.size() + 1));
    WordClusters clusters =
        new WordClusters(text.intStream().map(entries::get).toArray(), words.length + 1);
    int[] fine = clusters.cluster(FINE_CLASSES);
    int[] broad = clusters.cluster(BROAD_CLASSES);
    for (Int2IntMap.Entry word : entries.int2IntEntrySet()) {
      word.setValue((fine[word.getIntValue()] + 1) << 16 | (broad[word.getIntValue()] + 1));
    }
    FORMAT.write(out, data -> ModelFile.writeMap(entries, data));
  }
}
