package org.relmine.core.parse.japanese;

import java.util.List;
import java.util.Set;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/**
 * Writes a bunsetsu tree in Universal Dependencies. The last content word of each bunsetsu carries
 * its arc, labelled by its particles, and the other words hang from that word. {@link Bunsetsu#of}
 * gives the same bunsetsu back.
 */
final class UniversalTree {
  private static final Set<String> LIGHT_VERBS = Set.of("する", "為る", "できる", "出来る");
  private static final Set<String> CASES = Set.of("に", "と", "で", "へ", "から", "より", "まで");

  private final String text;
  private final List<Morpheme> words;
  private final PartOfSpeech[] partsOfSpeech;
  private final int[] heads;
  private final String[] labels;

  private UniversalTree(String text, List<Morpheme> words) {
    this.text = text;
    this.words = words;
    partsOfSpeech = new PartOfSpeech[words.size()];
    heads = new int[words.size()];
    labels = new String[words.size()];
  }

  /** The bunsetsu must cover the words and form a forest. An empty one passes its dependents on. */
  static Sentence of(String text, List<Morpheme> words, List<Bunsetsu> bunsetsu) {
    return new UniversalTree(text, words).build(bunsetsu);
  }

  private Sentence build(List<Bunsetsu> all) {
    int[] starts = new int[words.size()];
    int[] ends = new int[words.size()];
    String[] lemmas = new String[words.size()];
    String[] tags = new String[words.size()];
    for (int token = 0; token < starts.length; token++) {
      Morpheme word = words.get(token);
      starts[token] = word.start();
      ends[token] = word.end();
      lemmas[token] = word.lemma();
      tags[token] = word.tag();
      partsOfSpeech[token] = word.kind().universal();
    }
    int[] anchors = new int[all.size()];
    boolean[] predicates = new boolean[all.size()];
    for (int i = 0; i < anchors.length; i++) {
      anchors[i] = anchor(all.get(i));
      predicates[i] = !all.get(i).isEmpty() && attachWords(all.get(i), anchors[i]);
    }
    for (int i = 0; i < anchors.length; i++) {
      if (all.get(i).isEmpty()) {
        continue;
      }
      int head = all.get(i).head();
      while (head != Sentence.ROOT && all.get(head).isEmpty()) {
        head = all.get(head).head();
      }
      heads[anchors[i]] = head == Sentence.ROOT ? Sentence.ROOT : anchors[head];
      labels[anchors[i]] =
          head == Sentence.ROOT
              ? "root"
              : label(all.get(i), anchors[i], predicates[i], partsOfSpeech[anchors[head]]);
    }
    return new Sentence(text, starts, ends, lemmas, partsOfSpeech, tags, heads, labels);
  }

  /** Finds the word that carries the arc, and labels the asides on the way. */
  private int anchor(Bunsetsu bunsetsu) {
    int anchor = -1;
    int depth = 0;
    boolean inflected = false;
    for (int token = bunsetsu.start(); token < bunsetsu.end(); token++) {
      WordClass kind = words.get(token).kind();
      if (kind.isPunctuation()) {
        int step = Brackets.parenthesisStep(text.charAt(words.get(token).start()));
        depth = anchor < 0 ? 0 : Math.max(0, depth + step);
      } else if (depth > 0) {
        labels[token] = Bunsetsu.ASIDE;
      } else if (anchor < 0 || (kind.isNominal() && kind != WordClass.FORMAL_NOUN)) {
        anchor = token;
        inflected = false;
      } else if (kind.isFunctional() || LIGHT_VERBS.contains(words.get(token).lemma())) {
        inflected = true;
      } else if (!inflected && !words.get(anchor).kind().isPredicate()) {
        anchor = token;
      }
    }
    return anchor < 0 ? bunsetsu.start() : anchor;
  }

  /** Returns whether the bunsetsu is a predicate. */
  private boolean attachWords(Bunsetsu bunsetsu, int anchor) {
    boolean predicate = words.get(anchor).kind().isPredicate();
    boolean afterParticle = false;
    for (int token = bunsetsu.start(); token < bunsetsu.end(); token++) {
      heads[token] = anchor;
      WordClass kind = words.get(token).kind();
      if (token == anchor || labels[token] != null) {
        continue;
      }
      if (kind.universal() == PartOfSpeech.PUNCT || (kind == WordClass.SYMBOL && token > anchor)) {
        labels[token] = "punct";
      } else if (token < anchor) {
        labels[token] = kind == WordClass.NUMBER ? "nummod" : "compound";
      } else if (kind == WordClass.PARTICLE || kind == WordClass.FORMAL_NOUN) {
        labels[token] = predicate ? "mark" : "case";
        partsOfSpeech[token] = predicate ? PartOfSpeech.SCONJ : PartOfSpeech.ADP;
        afterParticle = true;
      } else if (kind == WordClass.COPULA) {
        labels[token] = predicate ? "aux" : "cop";
        predicate = true;
      } else if (afterParticle) {
        labels[token] = "fixed";
      } else {
        labels[token] = "aux";
        partsOfSpeech[token] = PartOfSpeech.AUX;
        if (!predicate && LIGHT_VERBS.contains(words.get(token).lemma())) {
          partsOfSpeech[anchor] = PartOfSpeech.VERB;
        }
        predicate = true;
      }
    }
    return predicate;
  }

  private String label(Bunsetsu bunsetsu, int anchor, boolean predicate, PartOfSpeech governor) {
    if (bunsetsu.link() != Bunsetsu.Link.DEPENDENT) {
      return bunsetsu.link() == Bunsetsu.Link.PARALLEL ? "conj" : "appos";
    }
    String particle = mainParticle(bunsetsu, anchor);
    boolean ofNoun = governor != PartOfSpeech.VERB && governor != PartOfSpeech.ADJ;
    return switch (particle) {
      case "は", "も" -> predicate ? "csubj" : "nsubj";
      case "が" -> predicate ? "advcl" : "nsubj";
      case "を" -> "obj";
      case "の" -> predicate ? "acl" : "nmod";
      default ->
          switch (partsOfSpeech[anchor]) {
            case ADV -> "advmod";
            case DET -> "det";
            case CCONJ -> "cc";
            case INTJ -> "discourse";
            default -> {
              if (!predicate) {
                yield ofNoun ? "nmod" : "obl";
              }
              yield ofNoun ? "acl" : particle.equals("と") ? "ccomp" : "advcl";
            }
          };
    };
  }

  /** The last particle, except that は and も give way to a case before them, as in には. */
  private String mainParticle(Bunsetsu bunsetsu, int anchor) {
    String main = "";
    for (int token = anchor + 1; token < bunsetsu.end(); token++) {
      String lemma = words.get(token).lemma();
      if (words.get(token).kind() == WordClass.PARTICLE
          && !labels[token].equals(Bunsetsu.ASIDE)
          && (!CASES.contains(main) || lemma.equals("の"))) {
        main = lemma;
      }
    }
    return main;
  }
}
