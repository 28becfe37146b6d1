package org.relmine.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Phrases, entities and pairs by brute force, in memory, from the paper's equations 1 to 3. */
final class PhraseReference {
  /** Adjacent tokens that count as one noun. */
  record Noun(String text, boolean name, int first, int last) {}

  /** Each candidate's score, by its pass, words and three counts. */
  final Map<List<Object>, Double> scores = new HashMap<>();

  final Map<List<String>, Long> runCounts;
  final long tokens;
  private final Map<String, List<List<Noun>>> runsByText = new HashMap<>();
  private final List<Sentence> sentences;

  PhraseReference(List<Sentence> sentences, boolean wholeNames) {
    this.sentences = sentences;
    sentences.forEach(sentence -> runsByText.put(sentence.text(), runs(sentence, wholeNames)));
    runCounts =
        allRuns().collect(groupingBy(run -> run.stream().map(Noun::text).toList(), counting()));
    tokens = sentences.stream().mapToLong(Sentence::size).sum();
    int[] thresholds = {10, 5, 0, 0};
    for (int pass = 1; pass <= thresholds.length; pass++) {
      Set<List<String>> joined = score(pass, thresholds[pass - 1]);
      for (List<Noun> run : runsByText.values().stream().flatMap(List::stream).toList()) {
        for (int i = 0; i + 1 < run.size(); i++) {
          if (joined.contains(bigram(run, i))) {
            run.set(i, join(run.get(i), run.remove(i + 1)));
          }
        }
      }
    }
  }

  static double discount(double joint, double one, double other) {
    return joint / (joint + 1) * Math.min(one, other) / (Math.min(one, other) + 1);
  }

  List<Noun> nouns(String sentence) {
    return runsByText.get(sentence).stream().flatMap(List::stream).toList();
  }

  Map<String, Long> nounCounts() {
    return allRuns().flatMap(List::stream).collect(groupingBy(Noun::text, counting()));
  }

  /** The number of distinct sentences for each pair. */
  Map<Set<String>, Long> pairCounts(Predicate<Noun> isArgument) {
    Map<Set<String>, Long> counts = new HashMap<>();
    for (String sentence : runsByText.keySet()) {
      Set<String> texts =
          nouns(sentence).stream().filter(isArgument).map(Noun::text).collect(toSet());
      if (texts.size() > 1) {
        com.google.common.collect.Sets.combinations(texts, 2)
            .forEach(pair -> counts.merge(Set.copyOf(pair), 1L, Long::sum));
      }
    }
    return counts;
  }

  /** The frequent pairs that have a verb on the tree's path between them. */
  Set<Set<String>> linkedPairs(Sentence sentence, Set<Set<String>> frequent) {
    Set<Set<String>> linked = new HashSet<>();
    for (Noun one : nouns(sentence.text())) {
      for (Noun other : nouns(sentence.text())) {
        Set<String> pair = new HashSet<>(List.of(one.text(), other.text()));
        // Each of these sentences is one clause, so a path has the verb if it leaves the subject.
        if (frequent.contains(pair) && inSubject(sentence, one) && !inSubject(sentence, other)) {
          linked.add(pair);
        }
      }
    }
    return linked;
  }

  private static boolean inSubject(Sentence sentence, Noun noun) {
    return IntStream.iterate(
            noun.last(), token -> token != Sentence.ROOT, token -> sentence.heads()[token])
        .anyMatch(token -> sentence.labels()[token].startsWith("nsubj"));
  }

  private Set<List<String>> score(int pass, int threshold) {
    int delta = 3;
    Map<String, Long> words = nounCounts();
    Set<List<String>> joined = new HashSet<>();
    allRuns()
        .flatMap(run -> IntStream.range(0, run.size() - 1).mapToObj(i -> bigram(run, i)))
        .collect(groupingBy(bigram -> bigram, counting()))
        .forEach(
            (bigram, count) -> {
              long left = words.get(bigram.get(0));
              long right = words.get(bigram.get(1));
              if (count > delta) {
                double score =
                    Math.log((double) (count - delta) * tokens / left / right)
                        * discount(count, left, right);
                scores.put(List.of(pass, bigram.get(0), bigram.get(1), count, left, right), score);
                if (score > threshold) {
                  joined.add(bigram);
                }
              }
            });
    return joined;
  }

  private Stream<List<Noun>> allRuns() {
    return sentences.stream().flatMap(sentence -> runsByText.get(sentence.text()).stream());
  }

  private static List<String> bigram(List<Noun> run, int at) {
    return List.of(run.get(at).text(), run.get(at + 1).text());
  }

  private static Noun join(Noun left, Noun right) {
    return new Noun(
        left.text() + " " + right.text(), left.name() || right.name(), left.first(), right.last());
  }

  private static List<List<Noun>> runs(Sentence sentence, boolean wholeNames) {
    List<List<Noun>> runs = new ArrayList<>();
    List<Noun> run = new ArrayList<>();
    for (int token = 0; token < sentence.size(); token++) {
      PartOfSpeech tag = sentence.partsOfSpeech()[token];
      boolean name =
          wholeNames
              ? Character.isUpperCase(sentence.form(token).charAt(0))
              : tag == PartOfSpeech.PROPN;
      if (name || tag == PartOfSpeech.NOUN) {
        Noun noun =
            new Noun(name ? sentence.form(token) : sentence.lemmas()[token], name, token, token);
        run.add(wholeNames && name && !run.isEmpty() ? join(run.remove(0), noun) : noun);
      } else if (!run.isEmpty()) {
        runs.add(run);
        run = new ArrayList<>();
      }
    }
    return runs;
  }
}
