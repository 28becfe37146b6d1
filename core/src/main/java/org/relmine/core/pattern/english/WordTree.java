package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.Span;

/** Shrinks a dependency tree to its content words: each phrase becomes one node. */
final class WordTree {
  static final Set<String> NEGATIONS = Set.of("not", "never", "no", "neither", "nor");

  private WordTree() {}

  /** One word per token. A token inside a phrase, other than its head, has no head and no label. */
  static List<Word> of(Sentence sentence, List<Span> phrases) {
    List<Word> words = new ArrayList<>(sentence.size() + 2);
    int[] node = new int[sentence.size()];
    for (int token = 0; token < sentence.size(); token++) {
      node[token] = token;
      words.add(
          new Word(
              token,
              sentence.form(token),
              sentence.lemmas()[token],
              sentence.partsOfSpeech()[token],
              sentence.tags()[token]));
    }
    for (Span phrase : phrases) {
      int head = highestToken(sentence, phrase);
      words.get(head).phrase = phrase;
      for (int token = phrase.start(); token < phrase.end(); token++) {
        node[token] = head;
      }
    }
    for (Word word : words) {
      int head = sentence.heads()[word.index];
      if (node[word.index] == word.index && head != Sentence.ROOT) {
        word.head = node[head];
        word.label = sentence.labels()[word.index];
        fold(word, words.get(word.head), words);
      }
    }
    for (Word word : words) {
      if (word.copula != Word.NONE) {
        passToCopula(word, words.get(word.copula));
      }
    }
    return words;
  }

  /** The token nearest to the root. Merging into it cannot close a cycle. */
  private static int highestToken(Sentence sentence, Span phrase) {
    int highest = phrase.start();
    int leastDepth = Integer.MAX_VALUE;
    for (int token = phrase.start(); token < phrase.end(); token++) {
      int depth = 0;
      for (int above = token; above != Sentence.ROOT; above = sentence.heads()[above]) {
        depth++;
      }
      if (depth < leastDepth) {
        leastDepth = depth;
        highest = token;
      }
    }
    return highest;
  }

  private static void fold(Word word, Word head, List<Word> words) {
    if (word.phrase != null && !word.tag.equals("PRP$") && !word.label.equals("det")) {
      return;
    }
    switch (word.label) {
      case "case", "mark" -> {
        if (!word.tag.equals("POS")) {
          head.marker = extend(head.marker, word.form());
        }
      }
      case "fixed" -> {
        if (head.head != Word.NONE && (head.label.equals("case") || head.label.equals("mark"))) {
          Word governor = words.get(head.head);
          governor.marker = extend(governor.marker, word.form());
        }
      }
      case "cop" -> head.copula = word.isVerb() ? word.index : head.copula;
      case "amod" ->
          head.superlative =
              word.tag.equals("JJS") && !word.lemma.equals("most") ? word.form() : head.superlative;
      case "compound:prt" -> head.particle = word.form();
      case "aux", "aux:pass" -> {
        head.passive |=
            (word.label.equals("aux:pass") && !head.tag.equals("VB"))
                || (word.isBe() && head.tag.equals("VBN"));
        if (word.tag.equals("MD")) {
          head.modal = word.lemma;
        } else if (head.auxiliary.isEmpty()) {
          head.auxiliary = word.form();
        }
      }
      case "det", "advmod", "cc:preconj" -> {
        head.determiner = word.label.equals("det") ? word.form() : head.determiner;
        head.negated |= denies(word, words);
        if (word.lemma.equals("on") && word.index == head.index + 1) {
          head.particle = word.lemma;
        }
      }
      case "nmod:poss" -> head.determiner = word.tag.equals("PRP$") ? word.form() : head.determiner;
      // The stranded "to" of "is referred to as".
      case "obl" ->
          head.particle =
              word.partOfSpeech == PartOfSpeech.ADP && word.index == head.index + 1
                  ? word.form()
                  : head.particle;
      default -> {}
    }
  }

  /** "Not only" denies nothing, and "no longer" does. */
  private static boolean denies(Word word, List<Word> words) {
    if (NEGATIONS.contains(word.lemma)) {
      return word.index + 1 == words.size() || !words.get(word.index + 1).lemma.equals("only");
    }
    return word.index > 0
        && words.get(word.index - 1).lemma.equals("no")
        && word.form().equals("longer");
  }

  private static void passToCopula(Word complement, Word be) {
    be.modal = complement.modal;
    be.auxiliary = complement.auxiliary;
    be.negated = complement.negated;
    complement.negated = false;
  }

  private static String extend(String marker, String word) {
    return marker.isEmpty() ? word : marker + ' ' + word;
  }
}
