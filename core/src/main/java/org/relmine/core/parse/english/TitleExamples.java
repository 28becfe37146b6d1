package org.relmine.core.parse.english;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/**
 * Makes training sentences with quoted titles by putting quotes round names. In the treebanks
 * quotes mostly hold speech, which teaches the parser to attach what is quoted to a verb.
 */
final class TitleExamples {
  private static final double SHARE_QUOTED = 0.25;
  private static final Set<String> ROLES =
      Set.of("nsubj", "nsubj:pass", "obj", "obl", "nmod", "appos", "conj");

  private TitleExamples() {}

  /** The treebank, in which some sentences are followed by a copy with quoted names. */
  static List<Sentence> addTo(List<Sentence> treebank, long seed) {
    Random random = new Random(seed);
    List<Sentence> extended = new ArrayList<>();
    for (Sentence sentence : treebank) {
      extended.add(sentence);
      if (sentence.text().chars().noneMatch(c -> c == '"' || c == '“' || c == '”')) {
        int[] nameHeads = chooseNames(sentence, random);
        if (Arrays.stream(nameHeads).anyMatch(head -> head >= 0)) {
          extended.add(quote(sentence, nameHeads));
        }
      }
    }
    return extended;
  }

  /** For each token, the head of the chosen name that it is part of, or -1. */
  private static int[] chooseNames(Sentence sentence, Random random) {
    int[] nameHeads = new int[sentence.size()];
    Arrays.fill(nameHeads, -1);
    int start = 0;
    for (int end = 0; end <= sentence.size(); end++) {
      if (end < sentence.size() && isInName(sentence, end)) {
        continue;
      }
      int head = soleHead(sentence, start, end);
      if (head >= 0 && ROLES.contains(sentence.labels()[head])) {
        // The members of a list are all titles or none.
        boolean listed = sentence.labels()[head].equals("conj");
        if (listed ? nameHeads[sentence.heads()[head]] >= 0 : random.nextDouble() < SHARE_QUOTED) {
          Arrays.fill(nameHeads, start, end, head);
        }
      }
      start = end + 1;
    }
    return nameHeads;
  }

  private static boolean isInName(Sentence sentence, int token) {
    return sentence.tags()[token].startsWith("NNP")
        && Character.isUpperCase(sentence.form(token).codePointAt(0));
  }

  /** The only token of the span that has arcs to the outside, or -1. */
  private static int soleHead(Sentence sentence, int start, int end) {
    int found = -1;
    for (int token = 0; token < sentence.size(); token++) {
      int head = sentence.heads()[token];
      boolean inside = token >= start && token < end;
      if (inside != (head >= start && head < end)) {
        int innerEnd = inside ? token : head;
        if (found >= 0 && found != innerEnd) {
          return -1;
        }
        found = innerEnd;
      }
    }
    return found >= 0 && sentence.heads()[found] != Sentence.ROOT ? found : -1;
  }

  /** A token of the copy, with its head still numbered as in the original. */
  private record Token(
      String form, String lemma, PartOfSpeech universal, String penn, int head, String label) {
    static Token quote(String penn, int head) {
      return new Token("\"", "\"", PartOfSpeech.PUNCT, penn, head, "punct");
    }
  }

  private static Sentence quote(Sentence s, int[] nameHeads) {
    List<Token> tokens = new ArrayList<>();
    IntArrayList starts = new IntArrayList();
    StringBuilder text = new StringBuilder();
    int[] moved = new int[s.size()];
    for (int i = 0; i < s.size(); i++) {
      text.append(i > 0 && s.ends()[i - 1] < s.starts()[i] ? " " : "");
      int first = tokens.size();
      if (nameHeads[i] >= 0 && (i == 0 || nameHeads[i - 1] < 0)) {
        tokens.add(Token.quote("``", nameHeads[i]));
      }
      moved[i] = tokens.size();
      tokens.add(
          new Token(
              s.form(i),
              s.lemmas()[i],
              s.partsOfSpeech()[i],
              s.tags()[i],
              s.heads()[i],
              s.labels()[i]));
      if (nameHeads[i] >= 0 && (i + 1 == s.size() || nameHeads[i + 1] < 0)) {
        tokens.add(Token.quote("''", nameHeads[i]));
      }
      for (Token token : tokens.subList(first, tokens.size())) {
        starts.add(text.length());
        text.append(token.form());
      }
    }
    return new Sentence(
        text.toString(),
        starts.toIntArray(),
        IntStream.range(0, tokens.size())
            .map(i -> starts.getInt(i) + tokens.get(i).form().length())
            .toArray(),
        tokens.stream().map(Token::lemma).toArray(String[]::new),
        tokens.stream().map(Token::universal).toArray(PartOfSpeech[]::new),
        tokens.stream().map(Token::penn).toArray(String[]::new),
        tokens.stream()
            .mapToInt(t -> t.head() == Sentence.ROOT ? t.head() : moved[t.head()])
            .toArray(),
        tokens.stream().map(Token::label).toArray(String[]::new));
  }
}
