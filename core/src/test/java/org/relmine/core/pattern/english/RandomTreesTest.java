package org.relmine.core.pattern.english;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import com.google.common.base.CharMatcher;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.Test;
import org.relmine.avro.Mention;
import org.relmine.avro.Phrasing;
import org.relmine.core.Trees;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.Wordings;
import org.relmine.core.settings.Setting;

public class RandomTreesTest {
  @Test
  public void anyTreeGivesWellFormedMentionsInBothModes() {
    int found = 0;
    for (int seed = 0; seed < 6000; seed++) {
      Sentence sentence = Trees.random(new Random(seed), 2 + seed % 30);
      for (Setting.Source settings : List.of(Extraction.DEFAULTS, Extraction.PAPER)) {
        for (Mention mention : Extraction.mentions(sentence, settings)) {
          Phrasing phrasing = mention.getPhrasing();
          String where = "seed " + seed + ": " + phrasing;
          assertEquals(where, "XY", CharMatcher.anyOf("XY").retainFrom(phrasing.getWording()));
          assertNotEquals(
              where, phrasing.getWording(), Wordings.ordered(phrasing.getWording(), true));
          assertNotEquals(where, mention.getX().getEntity(), mention.getY().getEntity());
          assertEquals(where, phrasing.getUnasserted(), phrasing.getCues().isEmpty());
          phrasing.getCues().forEach(cue -> assertTrue(where, cue.matches("\\S+ \\S+ \\S*")));
          found++;
        }
      }
    }
    assertTrue(found > 10_000);
  }

  @Test
  public void aLongListGivesOneMentionPerItemWhetherFlatOrChained() {
    for (boolean chained : new boolean[] {false, true}) {
      StringBuilder tree = new StringBuilder("Ann/NNP/nsubj>saw saw=see/VBD N0/NNP/obj>saw");
      for (int i = 1; i < 150; i++) {
        tree.append(" and/CC/cc>N" + i + " N" + i + "/NNP/conj>N" + (chained ? i - 1 : 0));
      }
      for (Setting.Source settings : List.of(Extraction.DEFAULTS, Extraction.PAPER)) {
        assertEquals(150, Extraction.mentions(Trees.gold(tree.toString()), settings).size());
      }
    }
  }

  @Test
  public void aChainOfAppositionsDoesNotMultiplyArcs() {
    StringBuilder tree = new StringBuilder("Ann/NNP/nsubj>V0 V0=see/VBD");
    for (int i = 1; i < 60; i++) {
      tree.append(
          " N"
              + i
              + "/NNP/appos>n"
              + i
              + " n"
              + i
              + "/NN/"
              + (i == 1 ? "obj>V0" : "appos>N" + (i - 1)));
    }
    Sentence sentence = Trees.gold(tree.toString());
    List<Word> words = WordTree.of(sentence, Extraction.phrases(sentence));
    TreeArcs.add(words, false);
    Resolver.resolve(words);
    words.forEach(word -> assertEquals(Set.copyOf(word.arcs).size(), word.arcs.size()));
  }

  @Test
  public void unresolvedRoutesAreTheShortestPathsThatHoldAVerb() {
    int found = 0;
    for (int seed = 0; seed < 10_000; seed++) {
      Sentence sentence = Trees.random(new Random(seed), 2 + seed % 20);
      int maxArcs = 2 + seed % 7;
      List<Word> words = WordTree.of(sentence, Extraction.phrases(sentence));
      TreeArcs.add(words, true);
      Map<Set<Integer>, Set<Integer>> expected = new HashMap<>();
      for (Word one : words) {
        pathsFrom(one.index, words)
            .forEach(
                (other, path) -> {
                  if (one.phrase != null
                      && words.get(other).phrase != null
                      && path.size() <= maxArcs + 1
                      && path.stream().anyMatch(index -> words.get(index).isVerb())) {
                    expected.put(Set.of(one.index, other), path);
                  }
                });
      }
      assertEquals(
          "seed " + seed,
          expected,
          new RouteFinder(words, false, maxArcs)
              .find(word -> word.phrase != null).stream()
                  .collect(toMap(route -> Set.of(route.x(), route.y()), RandomTreesTest::nodes)));
      found += expected.size();
    }
    assertTrue(found > 3000);
  }

  /** Breadth first over all arcs, in either direction. */
  private static Map<Integer, Set<Integer>> pathsFrom(int start, List<Word> words) {
    Map<Integer, Set<Integer>> paths = new HashMap<>(Map.of(start, Set.of(start)));
    List<Arc> arcs = words.stream().flatMap(word -> word.arcs.stream()).toList();
    for (Deque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
      int at = queue.remove();
      for (Arc arc : arcs) {
        int next = arc.head() == at ? arc.dependent() : arc.dependent() == at ? arc.head() : at;
        if (!paths.containsKey(next)) {
          paths.put(next, new HashSet<>(paths.get(at)));
          paths.get(next).add(next);
          queue.add(next);
        }
      }
    }
    return paths;
  }

  private static Set<Integer> nodes(Route route) {
    return Stream.concat(route.toX().stream(), route.toY().stream())
        .flatMap(arc -> Stream.of(arc.head(), arc.dependent()))
        .collect(toSet());
  }
}
