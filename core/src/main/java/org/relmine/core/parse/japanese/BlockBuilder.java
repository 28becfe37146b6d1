package org.relmine.core.parse.japanese;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.relmine.core.parse.Sentence;

/** Collects the lines of a {@link BunsetsuBlock}. Spaces stay in the text but are no tokens. */
final class BlockBuilder {
  final StringBuilder text = new StringBuilder();
  final List<BunsetsuBlock.Entity> entities = new ArrayList<>();
  Optional<String> document = Optional.empty();
  boolean aside;

  private final long line;
  private final List<Morpheme> words = new ArrayList<>();
  private final List<Bunsetsu> opened = new ArrayList<>();

  BlockBuilder(long line) {
    this.line = line;
  }

  int bunsetsuCount() {
    return opened.size();
  }

  void openBunsetsu(int head, char link) {
    opened.add(new Bunsetsu(words.size(), words.size(), head, Bunsetsu.Link.ofLetter(link)));
  }

  void addWord(String form, String lemma, List<String> tagFields) {
    int start = text.length();
    text.append(form);
    if (!CharMatcher.whitespace().matchesAllOf(form)) {
      String tag = WordClass.tag(tagFields);
      String known = lemma.isEmpty() || lemma.equals("*") ? form : lemma;
      words.add(new Morpheme(start, text.length(), known, tag, WordClass.of(tag)));
    }
  }

  BunsetsuBlock build() {
    int[] heads = opened.stream().mapToInt(Bunsetsu::head).toArray();
    int dropped = dropFaultyArcs(heads);
    List<Bunsetsu> all = new ArrayList<>();
    for (int i = 0; i < heads.length; i++) {
      int end = i + 1 < heads.length ? opened.get(i + 1).start() : words.size();
      all.add(new Bunsetsu(opened.get(i).start(), end, heads[i], opened.get(i).link()));
    }
    Sentence sentence = UniversalTree.of(text.toString(), words, all);
    return new BunsetsuBlock(line, document, aside, sentence, entities, dropped);
  }

  /** Heads normally lie to the right, so a cycle is cut at its rightmost member. */
  private static int dropFaultyArcs(int[] heads) {
    int dropped = 0;
    for (int i = 0; i < heads.length; i++) {
      int reached = heads[i];
      while (reached >= 0 && reached < i) {
        reached = heads[reached];
      }
      if (reached == i || heads[i] >= heads.length || heads[i] < Sentence.ROOT) {
        heads[i] = Sentence.ROOT;
        dropped++;
      }
    }
    return dropped;
  }
}
