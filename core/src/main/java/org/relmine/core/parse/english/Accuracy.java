package org.relmine.core.parse.english;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** Scores a parser on a treebank. All but the token score use gold tokens; punctuation counts. */
final class Accuracy {
  static final String HEADER =
      "tokens F1\tUPOS\tPenn\tlemma\tUAS\tLAS\tLAS with subtypes\tPROPN F1\tnsubj F1\tobj F1\tobl F1\tappos F1\tconj F1";
  private static final List<String> ARGUMENTS = List.of("nsubj", "obj", "obl", "appos", "conj");

  private interface TokenTest {
    boolean holds(Sentence sentence, int token);
  }

  private interface Agreement {
    boolean holds(Sentence gold, Sentence predicted, int token);
  }

  private final List<Sentence> treebank;
  private final List<Sentence> parses;

  private Accuracy(List<Sentence> treebank, Parser parser) {
    this.treebank = treebank;
    parses = treebank.stream().map(s -> parser.parse(s.text(), s.starts(), s.ends())).toList();
  }

  /** The percentages under {@link #HEADER}. */
  static String row(List<Sentence> treebank, Parser parser) {
    Accuracy accuracy = new Accuracy(treebank, parser);
    DoubleStream overall =
        DoubleStream.of(
            tokenF1(treebank, parser),
            accuracy.share((g, p, i) -> g.partsOfSpeech()[i] == p.partsOfSpeech()[i]),
            accuracy.share((g, p, i) -> g.tags()[i].equals(p.tags()[i])),
            accuracy.share((g, p, i) -> g.lemmas()[i].equals(p.lemmas()[i])),
            accuracy.share(Accuracy::sameHead),
            accuracy.share((g, p, i) -> sameHead(g, p, i) && relation(g, i).equals(relation(p, i))),
            accuracy.share((g, p, i) -> sameHead(g, p, i) && g.labels()[i].equals(p.labels()[i])),
            accuracy.f1((s, i) -> s.partsOfSpeech()[i] == PartOfSpeech.PROPN, (g, p, i) -> true));
    DoubleStream arguments =
        ARGUMENTS.stream()
            .mapToDouble(
                name -> accuracy.f1((s, i) -> relation(s, i).equals(name), Accuracy::sameHead));
    return DoubleStream.concat(overall, arguments)
        .mapToObj(share -> String.format(Locale.ROOT, "%.2f", 100 * share))
        .collect(Collectors.joining("\t"));
  }

  private static boolean sameHead(Sentence gold, Sentence predicted, int token) {
    return gold.heads()[token] == predicted.heads()[token];
  }

  private static String relation(Sentence sentence, int token) {
    String label = sentence.labels()[token];
    int colon = label.indexOf(':');
    return colon < 0 ? label : label.substring(0, colon);
  }

  private double share(Agreement agreement) {
    return f1((sentence, token) -> true, agreement);
  }

  private double f1(TokenTest selected, Agreement agreement) {
    long claimed = 0;
    long agreed = 0;
    for (int i = 0; i < treebank.size(); i++) {
      for (int token = 0; token < treebank.get(i).size(); token++) {
        boolean inGold = selected.holds(treebank.get(i), token);
        boolean inParse = selected.holds(parses.get(i), token);
        claimed += (inGold ? 1 : 0) + (inParse ? 1 : 0);
        agreed +=
            inGold && inParse && agreement.holds(treebank.get(i), parses.get(i), token) ? 1 : 0;
      }
    }
    return 2.0 * agreed / Math.max(1, claimed);
  }

  private static double tokenF1(List<Sentence> treebank, Parser parser) {
    long claimed = 0;
    long agreed = 0;
    for (Sentence gold : treebank) {
      Sentence predicted = parser.parse(gold.text());
      claimed += gold.size() + predicted.size();
      for (int token = 0; token < gold.size(); token++) {
        int match = Arrays.binarySearch(predicted.starts(), gold.starts()[token]);
        agreed += match >= 0 && predicted.ends()[match] == gold.ends()[token] ? 1 : 0;
      }
    }
    return 2.0 * agreed / Math.max(1, claimed);
  }
}
