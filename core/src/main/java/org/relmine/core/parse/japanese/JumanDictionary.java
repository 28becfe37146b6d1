package org.relmine.core.parse.japanese;

import com.atilika.kuromoji.dict.CharacterDefinitions;
import com.atilika.kuromoji.dict.ConnectionCosts;
import com.atilika.kuromoji.dict.Dictionary;
import com.atilika.kuromoji.dict.TokenInfoDictionary;
import com.atilika.kuromoji.dict.UnknownDictionary;
import com.atilika.kuromoji.jumandic.Tokenizer;
import com.atilika.kuromoji.jumandic.compile.DictionaryEntry;
import com.atilika.kuromoji.trie.DoubleArrayTrie;
import com.atilika.kuromoji.util.ResourceResolver;
import com.atilika.kuromoji.util.SimpleResourceResolver;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Kuromoji's JUMAN dictionary, which threads share. Decoding a word's fields is slow, so the
 * decoded words are kept in a table of fixed size.
 */
final class JumanDictionary {
  static final Supplier<JumanDictionary> SHARED = Suppliers.memoize(JumanDictionary::load);

  private static final int CONTEXTS = 1876;
  private static final int CACHE_SLOTS = 1 << 20;
  private static final Pattern CATEGORY = Pattern.compile("カテゴリ:([^ ;]+)");

  /** Immutable, so that a thread sees a slot either whole or not at all. */
  private record Decoded(int spelling, Entry readings) {}

  private final short[] connections = new short[CONTEXTS * CONTEXTS];
  final SpellingTrie spellings;
  private final TokenInfoDictionary words;
  private final @Nullable Decoded[] cache = new Decoded[CACHE_SLOTS];
  private final List<Entry> guesses = new ArrayList<>();

  private JumanDictionary(ResourceResolver files) throws IOException {
    // Unpacking the words takes longer than all the rest, and a query waits for it.
    ForkJoinTask<TokenInfoDictionary> unpacked =
        ForkJoinPool.commonPool().submit(() -> TokenInfoDictionary.newInstance(files));
    spellings = new SpellingTrie(DoubleArrayTrie.newInstance(files));
    ConnectionCosts costs = ConnectionCosts.newInstance(files);
    for (int after = 0; after < CONTEXTS; after++) {
      for (int before = 0; before < CONTEXTS; before++) {
        connections[after * CONTEXTS + before] = (short) costs.get(before, after);
      }
    }
    words = unpacked.join();
    CharacterDefinitions characters = CharacterDefinitions.newInstance(files);
    UnknownDictionary unknown =
        UnknownDictionary.newInstance(files, characters, DictionaryEntry.TOTAL_FEATURES);
    for (CharacterKind kind : CharacterKind.values()) {
      int category = characters.lookupCategories(kind.example)[0];
      guesses.add(decode(unknown, unknown.lookupWordIds(category)));
    }
  }

  private static JumanDictionary load() {
    try {
      return new JumanDictionary(new SimpleResourceResolver(Tokenizer.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The cost of one word's right context followed by another's left context. */
  int connection(int before, int after) {
    return connections[after * CONTEXTS + before];
  }

  /** The readings of a spelling that the trie numbered. */
  Entry readings(int spelling) {
    Decoded decoded = cache[spelling % CACHE_SLOTS];
    if (decoded == null || decoded.spelling() != spelling) {
      decoded = new Decoded(spelling, decode(words, words.lookupWordIds(spelling)));
      cache[spelling % CACHE_SLOTS] = decoded;
    }
    return decoded.readings();
  }

  /** The undecoded fields of each reading of a spelling. */
  List<String[]> fields(String spelling) {
    int found = spellings.find(spelling);
    return found == SpellingTrie.NOWHERE
        ? List.of()
        : Arrays.stream(words.lookupWordIds(found)).mapToObj(words::getAllFeaturesArray).toList();
  }

  /** The readings of an unknown word in such characters. */
  Entry guesses(CharacterKind kind) {
    return guesses.get(kind.ordinal());
  }

  private static Entry decode(Dictionary source, int[] ids) {
    Entry readings = null;
    for (int i = ids.length - 1; i >= 0; i--) {
      readings = isOutdone(source, ids, i) ? readings : decode(source, ids[i], readings);
    }
    return Objects.requireNonNull(readings);
  }

  /** Whether another reading connects alike and costs less, so that this one can never win. */
  private static boolean isOutdone(Dictionary source, int[] ids, int reading) {
    int id = ids[reading];
    for (int i = 0; i < ids.length; i++) {
      int lead = source.getWordCost(id) - source.getWordCost(ids[i]);
      if ((lead > 0 || (lead == 0 && i < reading))
          && source.getLeftId(ids[i]) == source.getLeftId(id)
          && source.getRightId(ids[i]) == source.getRightId(id)) {
        return true;
      }
    }
    return false;
  }

  private static Entry decode(Dictionary source, int id, @Nullable Entry next) {
    String[] fields = source.getAllFeaturesArray(id);
    String lemma = source instanceof UnknownDictionary ? "" : fields[4];
    String notes = fields[6];
    Matcher categories = CATEGORY.matcher(notes);
    String category = categories.find() ? categories.group(1) : "";
    String tag = WordClass.tag(Arrays.asList(fields).subList(0, 4));
    if (tag.equals("名詞-普通名詞")) {
      boolean rare = lemma.isEmpty() || notes.contains("自動獲得");
      tag += rare ? "-基本語彙外" : category.equals("人") ? "-人" : "";
    }
    WordClass kind = WordClass.of(tag);
    return new Entry(
        source.getLeftId(id),
        source.getRightId(id),
        source.getWordCost(id),
        kind.isPunctuation() ? lemma : Scripts.usualWidth(lemma),
        tag.intern(),
        kind,
        fields[0].hashCode(),
        (fields[0] + fields[1]).hashCode(),
        // The treebank has no polite style, so です counts as である.
        fields[3].equals("*")
            ? 0
            : fields[3].replace("デス列基本形", "デアル列基本形").replace("デス列", "デアル列").hashCode(),
        (lemma + fields[0]).hashCode(),
        category.hashCode(),
        next);
  }
}
