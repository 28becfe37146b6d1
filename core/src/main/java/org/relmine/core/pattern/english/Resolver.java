package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.relmine.core.phrase.english.ClassNouns;
import org.relmine.core.phrase.english.WordSets;

/**
 * Adds the arcs that a sentence implies, so that "X, who wrote Y", "X read and wrote Y" and "X
 * wrote Z and the novel Y" all have the path of "X wrote Y".
 */
final class Resolver {
  static final Set<String> CONDITIONS = Set.of("if", "whether", "unless");
  private static final Set<String> OF_ONE_PLACE = Set.of("of", "near", "outside");
  private static final Set<String> DESCRIPTORS = Set.of("compound", "nmod:desc", "nmod", "flat");

  private static final Set<String> NAMED_BY_OF =
      WordSets.of("city island province state town village");

  private final List<Word> words;
  private final List<Word> tokens;

  private Resolver(List<Word> words) {
    this.words = words;
    this.tokens = List.copyOf(words);
  }

  /** May append implied words to the list. */
  static void resolve(List<Word> words) {
    Resolver resolver = new Resolver(words);
    resolver.tokens.forEach(new Relatives(words)::resolve);
    resolver.tokens.forEach(resolver::inheritSubject);
    resolver.tokens.forEach(resolver::shareDependents);
    resolver.tokens.forEach(resolver::putNameFirst);
    resolver.tokens.forEach(resolver::inheritPlace);
    resolver.tokens.forEach(resolver::implyCopula);
    resolver.tokens.forEach(resolver::classify);
    Places.imply(words, resolver.tokens.size());
    resolver.tokens.forEach(resolver::dropCondition);
  }

  /** A second verb, or a participle such as "Born in Y, X...", has the main verb's subject. */
  private void inheritSubject(Word word) {
    Word verb = words.get(word.predicate());
    boolean conjunct = word.label.equals("conj");
    boolean participle = word.label.equals("advcl") && verb.isParticiple();
    if (!verb.isVerb() || verb.has(Role.SUBJECT) || !(conjunct || participle)) {
      return;
    }
    Word main = words.get(words.get(word.head).predicate());
    if (verb.tag.equals("VBN") && verb.auxiliary.isEmpty() && !verb.has(Role.OBJECT)) {
      verb.passive = participle || main.passive || main.isBe() || hasAgent(verb);
      verb.auxiliary = conjunct && main.passive ? main.auxiliary : "";
    }
    if (conjunct && verb.tag.equals("VB") && verb.modal.isEmpty() && verb.auxiliary.isEmpty()) {
      verb.modal = main.modal;
      verb.negated |= main.negated;
    }
    if (participle && (word.marker.equals("without") || word.marker.equals("instead of"))) {
      verb.negated = true;
    }
    for (Arc subject : main.arcs(Role.SUBJECT)) {
      verb.arcs.add(subject.from(verb.index));
    }
  }

  private static boolean hasAgent(Word verb) {
    return verb.arcs(Role.OBLIQUE).stream().anyMatch(arc -> arc.marker().equals("by"));
  }

  /** "Wrote and directed Y", "the capital and largest city of Y": what follows is said of both. */
  private void shareDependents(Word second) {
    if (!second.label.equals("conj")) {
      return;
    }
    Word first = words.get(second.head);
    boolean verbs = first.isVerb() && second.isVerb() && second.index - first.index <= 4;
    boolean nouns =
        first.isCommonNoun()
            && second.isCommonNoun()
            && second.determiner.isEmpty()
            && second.copula == Word.NONE;
    if ((verbs && first.passive == second.passive) || nouns) {
      List<Arc> ofFirst = following(first);
      List<Arc> ofSecond = following(second);
      if (ofFirst.isEmpty()) {
        ofSecond.forEach(arc -> first.arcs.add(arc.from(first.index)));
      } else if (ofSecond.isEmpty() && ofFirst.get(0).dependent() > second.index) {
        ofFirst.forEach(arc -> second.arcs.add(arc.from(second.index)));
      }
    }
  }

  private static List<Arc> following(Word word) {
    List<Arc> arcs = new ArrayList<>(word.arcs);
    arcs.removeIf(arc -> arc.role().precedesHead() || arc.dependent() < word.index);
    return arcs;
  }

  /** "The capital of Y is X" says "X is the capital of Y". */
  private void putNameFirst(Word word) {
    if (!word.isBe() || !word.has(Role.SUBJECT) || !word.has(Role.COMPLEMENT)) {
      return;
    }
    Arc subject = word.arcs(Role.SUBJECT).get(0);
    Arc complement = word.arcs(Role.COMPLEMENT).get(0);
    Word described = words.get(subject.dependent());
    Word named = words.get(complement.dependent());
    boolean describes =
        described.isArgument()
            ? !described.isName() && named.isName()
            : described.isCommonNoun() || described.isPartitive();
    if (describes && named.isArgument()) {
      word.arcs.set(word.arcs.indexOf(subject), subject.to(complement.dependent()));
      word.arcs.set(word.arcs.indexOf(complement), complement.to(subject.dependent()));
    }
  }

  /** A conjunct, or a name in apposition, stands wherever the noun before it does. */
  private void inheritPlace(Word word) {
    if (word.head == Word.NONE || word.isVerb() || word.copula != Word.NONE) {
      return;
    }
    Word head = words.get(word.head);
    if (word.label.equals("conj") && !head.isVerb()) {
      copyIncoming(head, word, arc -> true);
    } else if (isApposition(word, head)) {
      if (word.isName() || (word.isArgument() && !head.isName())) {
        copyIncoming(
            head, word, arc -> head.isName() ? holdsOfSecondName(arc, word) : !isOwning(arc));
        if (!head.isName()) {
          giveOwner(head);
        }
      } else if (head.isName()) {
        copyIncoming(word, head, arc -> true);
      }
    }
  }

  /** "X has the capital Y" is better read as "Y is the capital of X" than as "X has Y". */
  private void giveOwner(Word noun) {
    for (Word verb : tokens) {
      if (verb.arcs.stream().anyMatch(arc -> arc.dependent() == noun.index && isOwning(arc))) {
        noun.arcs.add(
            new Arc(noun.index, verb.arcs(Role.SUBJECT).get(0).dependent(), Role.OBLIQUE, "of"));
      }
    }
  }

  private boolean isOwning(Arc arc) {
    Word verb = words.get(arc.head());
    return arc.role() == Role.OBJECT
        && verb.lemma.equals("have")
        && !verb.negated
        && verb.has(Role.SUBJECT);
  }

  private boolean isApposition(Word word, Word head) {
    // The treebanks label "Texas" in "Paris, Texas" as a modifier.
    if (word.label.equals("appos")
        || (word.label.equals("nmod:unmarked") && word.isName() && head.isName())) {
      return word.marker.isEmpty();
    }
    Word left = word.index < head.index ? word : head;
    Word right = left == word ? head : word;
    return left.isCommonNoun()
        && right.isName()
        && word.marker.isEmpty()
        && DESCRIPTORS.contains(word.label);
  }

  /**
   * "Born in Paris, Texas" holds of Texas too; "Paris, Texas is small" and "the mayor of Paris,
   * Texas" do not. With a conjunct of its own, the second name is an item of a list.
   */
  private boolean holdsOfSecondName(Arc arc, Word second) {
    boolean listed =
        tokens.stream().anyMatch(w -> w.head == second.index && w.label.equals("conj"));
    return !arc.role().precedesHead() && (listed || !OF_ONE_PLACE.contains(arc.marker()));
  }

  private void copyIncoming(Word from, Word to, Predicate<Arc> holds) {
    for (Word head : words) {
      for (int i = 0, known = head.arcs.size(); i < known && head != to; i++) {
        Arc arc = head.arcs.get(i);
        if (arc.dependent() != from.index || !holds.test(arc)) {
          continue;
        }
        boolean ownPreposition = arc.role() == Role.OBLIQUE && !to.marker.isEmpty();
        String marker = ownPreposition && to.label.equals("conj") ? to.marker : arc.marker();
        head.arcs.add(new Arc(head.index, to.index, arc.role(), marker));
      }
    }
  }

  /** "X, the capital of Y" says "X is the capital of Y". */
  private void implyCopula(Word word) {
    if (word.head == Word.NONE || !isApposition(word, words.get(word.head))) {
      return;
    }
    Word head = words.get(word.head);
    Word name = word.isName() || !head.isArgument() ? word : head;
    Word noun = name == word ? head : word;
    if (!name.isArgument() || !noun.isCommonNoun()) {
      return;
    }
    Word be = Word.implyBe(words, name, Role.COMPLEMENT, "", noun);
    for (Word conjunct : tokens) {
      if (conjunct.head == word.index && conjunct.label.equals("conj")) {
        if (word == name ? conjunct.isName() : conjunct.isCommonNoun()) {
          be.arcs.add(be.arcs.get(word == name ? 0 : 1).to(conjunct.index));
        }
      }
    }
  }

  /** "The Lazio region of Italy" and "the city of Rome in Italy" say what Lazio and Rome are. */
  private void classify(Word word) {
    if (!word.isName() || word.head == Word.NONE) {
      return;
    }
    Word noun = words.get(word.head);
    if (noun.tag.equals("NN")
        && noun.isCommonNoun()
        && ClassNouns.contains(noun.lemma)
        && noun.determiner.equals("the")
        && noun.copula == Word.NONE
        && (word.label.equals("compound")
            || (word.marker.equals("of")
                && !noun.has(Role.COMPOUND)
                && NAMED_BY_OF.contains(noun.lemma)))) {
      Word.implyBe(words, word, Role.COMPLEMENT, "", noun);
    }
  }

  /** "If X married Y" states nothing. */
  private void dropCondition(Word word) {
    int space = word.marker.indexOf(' ');
    if (CONDITIONS.contains(space < 0 ? word.marker : word.marker.substring(0, space))) {
      words.get(word.predicate()).arcs.clear();
    }
  }
}
