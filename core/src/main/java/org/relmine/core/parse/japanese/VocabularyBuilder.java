package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Gathers a {@link Vocabulary} from chunked text, in memory that grows with it. A doubtful noun is
 * common if its neighbours are more like those of the basic vocabulary than those of known names.
 */
final class VocabularyBuilder {
  private static final int MIN_USES = 5;
  private static final int CONTEXTS_PER_USE = 3;
  private static final double MAX_OBJECT_SHARE = 0.12;
  private static final double COMMON_FROM = 0.03;
  private static final double SMOOTHING = 2e-5;

  private enum Standing {
    BASIC,
    NAME,
    DOUBTFUL
  }

  private record Noun(String text, Standing standing) {}

  private static final class VerbUses {
    int all;
    int transitive;
  }

  private final Map<String, VerbUses> verbs = new HashMap<>();
  private final Map<Noun, IntList> contexts = new HashMap<>();

  void add(String text, List<Token> tokens, IntList boundaries) {
    Chunk[] chunks = Chunk.all(tokens, boundaries);
    for (int i = 0; i < chunks.length; i++) {
      int start = boundaries.getInt(i);
      int end = start;
      while (end < boundaries.getInt(i + 1) && tokens.get(end).kind().isNominal()) {
        end++;
      }
      if (end == boundaries.getInt(i + 1)) {
        continue;
      }
      String lemma = tokens.get(end).entry().lemma();
      if (tokens.get(end).kind() == WordClass.VERB && (end == start || lemma.equals("する"))) {
        VerbUses uses =
            verbs.computeIfAbsent(
                end == start ? lemma : tokens.get(end - 1).in(text).lemma() + lemma,
                verb -> new VerbUses());
        boolean hasObject = start > 0 && tokens.get(start - 1).entry().lemma().equals("を");
        uses.all++;
        uses.transitive += hasObject || chunks[i].passive ? 1 : 0;
      } else if (end > start) {
        addNoun(text, tokens, start, end, i + 1 < chunks.length ? chunks[i + 1].word : 0);
      }
    }
  }

  private void addNoun(String text, List<Token> tokens, int start, int end, int nextWord) {
    Token first = tokens.get(start);
    String noun = Scripts.usualWidth(text.substring(first.start(), tokens.get(end - 1).end()));
    Standing standing;
    if (first.kind().isName() && !first.entry().lemma().isEmpty() && end - start <= 2) {
      standing =
          end - start == 1
                  || tokens.get(start + 1).kind().isName()
                  || tokens.get(start + 1).kind() == WordClass.SUFFIX
              ? Standing.NAME
              : Standing.DOUBTFUL;
    } else if (end - start == 1) {
      standing =
          first.kind() == WordClass.RARE_NOUN || first.kind().isName()
              ? Standing.DOUBTFUL
              : Standing.BASIC;
    } else if (noun.length() <= 3 && first.kind() != WordClass.NUMBER) {
      standing = Standing.DOUBTFUL;
    } else {
      return;
    }
    IntList seen = contexts.computeIfAbsent(new Noun(noun, standing), n -> new IntArrayList());
    Entry before = tokens.get(Math.max(0, start - 1)).entry();
    seen.add(start == 0 ? 0 : before.form() != 0 ? before.part() + before.form() : before.word());
    seen.add(tokens.get(end).word() + 1);
    seen.add(31 * tokens.get(end).word() + nextWord);
  }

  Vocabulary build() {
    contexts.values().removeIf(seen -> seen.size() < MIN_USES * CONTEXTS_PER_USE);
    Int2DoubleOpenHashMap basic = profile(Standing.BASIC);
    Int2DoubleOpenHashMap names = profile(Standing.NAME);
    Set<String> common =
        contexts.entrySet().stream()
            .filter(noun -> noun.getKey().standing() == Standing.DOUBTFUL)
            .filter(noun -> commonness(noun.getValue(), basic, names) > COMMON_FROM)
            .map(noun -> noun.getKey().text())
            .collect(Collectors.toSet());
    Set<String> intransitive =
        verbs.entrySet().stream()
            .filter(verb -> verb.getValue().all >= MIN_USES)
            .filter(verb -> verb.getValue().transitive < MAX_OBJECT_SHARE * verb.getValue().all)
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    return new Vocabulary(intransitive, common);
  }

  /** The share of each context, with every noun given the same weight. */
  private Int2DoubleOpenHashMap profile(Standing standing) {
    List<IntList> nouns =
        contexts.entrySet().stream()
            .filter(noun -> noun.getKey().standing() == standing)
            .sorted(Comparator.comparing(noun -> noun.getKey().text()))
            .map(Map.Entry::getValue)
            .toList();
    Int2DoubleOpenHashMap shares = new Int2DoubleOpenHashMap();
    for (IntList seen : nouns) {
      seen.intStream().forEach(context -> shares.addTo(context, 1.0 / seen.size() / nouns.size()));
    }
    return shares;
  }

  private static double commonness(
      IntList seen, Int2DoubleOpenHashMap basic, Int2DoubleOpenHashMap names) {
    return seen.intStream()
        .mapToDouble(c -> StrictMath.log((basic.get(c) + SMOOTHING) / (names.get(c) + SMOOTHING)))
        .average()
        .orElse(0);
  }
}
