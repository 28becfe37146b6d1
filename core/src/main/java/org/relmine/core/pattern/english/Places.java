package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.phrase.english.ClassNouns;

/** Adds the "is in" that "Lyon in France" and "Lyon, France" leave unsaid. */
final class Places {
  private static final Set<String> LOCATING = Set.of("in", "at", "near", "from");

  private static final int MAX_ADDRESS = 5;

  private Places() {}

  /** Appends implied words to the list. */
  static void imply(List<Word> words, int tokens) {
    List<Word> run = new ArrayList<>();
    for (Word word : List.copyOf(words.subList(0, tokens))) {
      if (word.phrase == null || !word.isArgument()) {
        continue;
      }
      if (word.label.equals("nmod")
          && LOCATING.contains(word.marker)
          && word.isName()
          && word.head < word.index) {
        Word head = words.get(word.head);
        if (head.isName() || (head.isArgument() && word.marker.equals("from"))) {
          Word.implyBe(words, head, Role.OBLIQUE, word.marker, word);
        }
      }
      if (!run.isEmpty() && !continues(words, run, word)) {
        addAddress(words, tokens, run);
        run.clear();
      }
      if (word.isName()) {
        run.add(word);
      }
    }
    addAddress(words, tokens, run);
  }

  /** Whether a preposition of place introduces the name, or the address that it is part of. */
  static boolean isLocated(Word name, List<Word> words) {
    Word first = name;
    while (first.marker.isEmpty()
        && first.head != Word.NONE
        && first.head < first.index
        && words.get(first.head).isName()) {
      first = words.get(first.head);
    }
    return LOCATING.contains(first.marker)
        || (first.head != Word.NONE
            && ClassNouns.contains(words.get(first.head).lemma)
            && words.get(first.head).tag.equals("NN"));
  }

  private static boolean continues(List<Word> words, List<Word> run, Word next) {
    int gap = run.get(run.size() - 1).span().end();
    int start = next.span().start();
    return next.isName()
        && words.get(gap).lemma.equals(",")
        && (start == gap + 1 || (start == gap + 2 && words.get(gap + 1).lemma.equals("the")))
        && next.head != Word.NONE
        && next.head < next.index
        && run.contains(words.get(next.head));
  }

  /** Names between commas are an address if the first is a place and no "and" closes a list. */
  private static void addAddress(List<Word> words, int tokens, List<Word> run) {
    if (run.size() < 2) {
      return;
    }
    Word first = run.get(0);
    boolean address =
        isLocated(first, words) || run.size() > 2 || run.get(1).label.equals("nmod:unmarked");
    boolean list =
        run.size() > MAX_ADDRESS
            || (run.size() > 2 && endsInAnd(words, tokens, run))
            || (run.get(1).label.equals("conj")
                && words.subList(0, tokens).stream()
                    .anyMatch(
                        w ->
                            w.head == first.index
                                && w.label.equals("conj")
                                && w.isName()
                                && !run.contains(w)));
    for (int i = 0; address && !list && i + 1 < run.size(); i++) {
      for (Word larger : run.subList(i + 1, run.size())) {
        Word place = Word.implied(words, "place", PartOfSpeech.NOUN, "NN");
        place.arcs.add(new Arc(place.index, larger.index, Role.OBLIQUE, "in"));
        Word.implyBe(words, run.get(i), Role.COMPLEMENT, "", place);
      }
    }
  }

  private static boolean endsInAnd(List<Word> words, int tokens, List<Word> run) {
    int next = run.get(run.size() - 1).span().end();
    next += next < tokens && words.get(next).lemma.equals(",") ? 1 : 0;
    return next + 1 < tokens
        && words.get(next).partOfSpeech == PartOfSpeech.CCONJ
        && words.get(next + 1).partOfSpeech == PartOfSpeech.PROPN;
  }
}
