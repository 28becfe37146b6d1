package org.relmine.core.parse.japanese;

import com.google.common.collect.Sets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;

/** Scores a parser from raw sentences, by F1 over spans of text. An arc needs both its bunsetsu. */
final class Accuracy {
  static final String HEADER = "sentences\twords\tbunsetsu\tarcs";

  private Accuracy() {}

  static String row(List<Sentence> gold, Parser parser) {
    List<Sentence> parsed = gold.stream().map(sentence -> parser.parse(sentence.text())).toList();
    return String.format(
        Locale.ROOT,
        "%d\t%.2f\t%.2f\t%.2f",
        gold.size(),
        f1(gold, parsed, Accuracy::words),
        f1(gold, parsed, Accuracy::bunsetsu),
        f1(gold, parsed, Accuracy::arcs));
  }

  private static double f1(
      List<Sentence> gold, List<Sentence> parsed, Function<Sentence, Set<List<Integer>>> items) {
    long shared = 0;
    long total = 0;
    for (int i = 0; i < gold.size(); i++) {
      Set<List<Integer>> expected = items.apply(gold.get(i));
      Set<List<Integer>> found = items.apply(parsed.get(i));
      shared += Sets.intersection(expected, found).size();
      total += expected.size() + found.size();
    }
    return 200.0 * shared / Math.max(1, total);
  }

  private static Set<List<Integer>> words(Sentence s) {
    return IntStream.range(0, s.size())
        .mapToObj(token -> List.of(s.starts()[token], s.ends()[token]))
        .collect(Collectors.toSet());
  }

  private static Set<List<Integer>> bunsetsu(Sentence s) {
    return Bunsetsu.of(s).stream()
        .map(one -> List.of(start(s, one), end(s, one)))
        .collect(Collectors.toSet());
  }

  private static Set<List<Integer>> arcs(Sentence s) {
    List<Bunsetsu> all = Bunsetsu.of(s);
    Set<List<Integer>> arcs = new HashSet<>();
    for (Bunsetsu child : all) {
      if (child.head() != Sentence.ROOT) {
        Bunsetsu head = all.get(child.head());
        arcs.add(List.of(start(s, child), end(s, child), start(s, head), end(s, head)));
      }
    }
    return arcs;
  }

  private static int start(Sentence sentence, Bunsetsu bunsetsu) {
    return sentence.starts()[bunsetsu.start()];
  }

  private static int end(Sentence sentence, Bunsetsu bunsetsu) {
    return sentence.ends()[bunsetsu.end() - 1];
  }
}
