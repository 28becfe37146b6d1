package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.phrase.Span;

/** A node of the tree: a content word or a whole phrase, with its function words folded in. */
final class Word {
  static final int NONE = -1;

  final int index;
  final String lemma;
  final PartOfSpeech partOfSpeech;
  final String tag;
  final List<Arc> arcs = new ArrayList<>(0);
  private final String form;

  int head = NONE;
  String label = "";
  @Nullable Span phrase;

  /** Its preposition, or its clause's "to" or "if". */
  String marker = "";

  String determiner = "";

  /** Without it, "the largest city" would be "the city". */
  String superlative = "";

  String particle = "";
  String modal = "";

  /** The first form of "be", "have" or "do" that helps it. */
  String auxiliary = "";

  int copula = NONE;
  boolean passive;
  boolean negated;

  /** Such as the "be" that an apposition leaves unsaid. */
  boolean implied;

  Word(int index, String form, String lemma, PartOfSpeech partOfSpeech, String tag) {
    this.index = index;
    this.form = form;
    this.lemma = lemma.toLowerCase(Locale.ROOT);
    this.partOfSpeech = partOfSpeech;
    this.tag = tag;
  }

  String form() {
    return form.toLowerCase(Locale.ROOT);
  }

  boolean isName() {
    return phrase != null && phrase.name();
  }

  /** Appends a word that the sentence leaves unsaid. */
  static Word implied(List<Word> words, String lemma, PartOfSpeech partOfSpeech, String tag) {
    Word word = new Word(words.size(), lemma, lemma, partOfSpeech, tag);
    word.implied = true;
    words.add(word);
    return word;
  }

  /** Appends the "be" of a clause that the sentence only implies. */
  static Word implyBe(List<Word> words, Word subject, Role role, String marker, Word predicate) {
    Word be = implied(words, "be", PartOfSpeech.AUX, "VBZ");
    be.arcs.add(new Arc(be.index, subject.index, Role.SUBJECT, ""));
    be.arcs.add(new Arc(be.index, predicate.index, role, marker));
    return be;
  }

  Span span() {
    return Objects.requireNonNull(phrase);
  }

  /** A name, or a bare noun for a kind of thing. */
  boolean isArgument() {
    return phrase != null && phrase.specific();
  }

  boolean isCommonNoun() {
    return partOfSpeech == PartOfSpeech.NOUN && !isName();
  }

  /** The "one" or "two" before "of the leaders". */
  boolean isPartitive() {
    return partOfSpeech == PartOfSpeech.NUM
        && has(Role.OBLIQUE)
        && arcs(Role.OBLIQUE).get(0).marker().equals("of");
  }

  boolean isVerb() {
    return phrase == null
        && (partOfSpeech == PartOfSpeech.VERB || partOfSpeech == PartOfSpeech.AUX);
  }

  boolean isBe() {
    return isVerb() && lemma.equals("be");
  }

  boolean isParticiple() {
    return tag.equals("VBN") || tag.equals("VBG");
  }

  boolean isRelativePronoun() {
    return tag.startsWith("W") || lemma.equals("that") || lemma.equals("whose");
  }

  /** The word that takes this one's subject: its copula if it has one. */
  int predicate() {
    return copula == NONE ? index : copula;
  }

  boolean has(Role role) {
    for (Arc arc : arcs) {
      if (arc.role() == role) {
        return true;
      }
    }
    return false;
  }

  /** A noun or adjective that is worth naming in a pattern, unlike a name, number or pronoun. */
  boolean isDescriptive() {
    return !isName() && (partOfSpeech == PartOfSpeech.NOUN || partOfSpeech == PartOfSpeech.ADJ);
  }

  /** The verb's object and complement, where they stand between it and a dependent of that role. */
  List<Arc> arcsSaidBefore(Role later) {
    List<Arc> before = new ArrayList<>(0);
    for (Role role : List.of(Role.OBJECT, Role.COMPLEMENT)) {
      if (isVerb() && role.compareTo(later) < 0 && has(role)) {
        before.add(arcs(role).get(0));
      }
    }
    return before;
  }

  /**
   * What completes the verb after its object, as in "made Y king", "has Y as king" and "asked Y to
   * stay".
   */
  Optional<Arc> arcSaidAfter(Arc object) {
    if (!isVerb() || (object.role() != Role.INDIRECT && object.role() != Role.OBJECT)) {
      return Optional.empty();
    }
    return Stream.of(Role.OBJECT, Role.COMPLEMENT, Role.CLAUSE, Role.OBLIQUE)
        .filter(role -> role.compareTo(object.role()) > 0)
        .flatMap(role -> arcs(role).stream())
        .filter(arc -> arc.role() != Role.OBLIQUE || arc.marker().equals("as"))
        .filter(arc -> arc.dependent() > object.dependent())
        .findFirst();
  }

  List<Arc> arcs(Role role) {
    List<Arc> found = new ArrayList<>(1);
    for (Arc arc : arcs) {
      if (arc.role() == role) {
        found.add(arc);
      }
    }
    return found;
  }
}
