package org.relmine.core.pattern.english;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives a relative clause or a participle the noun that it is about. */
record Relatives(List<Word> words) {
  /** Verbs that keep an object in the passive: "a ship called Y". */
  private static final Set<String> NAMING = Set.of("bear", "call", "entitle", "name", "title");

  void resolve(Word word) {
    if (!word.label.startsWith("acl") || (word.isName() && word.copula == Word.NONE)) {
      return;
    }
    Word verb = words.get(word.predicate());
    Word noun = words.get(word.head);
    if (word.label.equals("acl")) {
      if (verb.isParticiple() && word.marker.isEmpty() && !verb.has(Role.SUBJECT)) {
        verb.passive =
            verb.tag.equals("VBN") && (!verb.has(Role.OBJECT) || NAMING.contains(verb.lemma));
        verb.arcs.add(new Arc(verb.index, noun.index, Role.SUBJECT, ""));
      }
      return;
    }
    int antecedent = described(noun).index;
    if (verb.arcs.stream().anyMatch(arc -> isWhere(words.get(arc.dependent())))
        || word.arcs.stream().anyMatch(arc -> isWhere(words.get(arc.dependent())))) {
      locate(word, nameBefore(word, noun));
      return;
    }
    boolean found = replacePronouns(verb, antecedent);
    for (Arc arc : verb.arcs) {
      found |=
          arc.dependent() != antecedent && replacePronouns(words.get(arc.dependent()), antecedent);
    }
    if (!found
        && !verb.passive
        && !verb.isBe()
        && verb.has(Role.SUBJECT)
        && verb.arcs.size() == 1) {
      verb.arcs.add(new Arc(verb.index, antecedent, Role.OBJECT, ""));
    }
  }

  /** In "X is a writer who lives in Y" and "X, a writer who lives in Y", the clause is about X. */
  private Word described(Word noun) {
    if (noun.isName()
        || !noun.marker.isEmpty()
        || (noun.head == Word.NONE && noun.copula == Word.NONE)) {
      return noun;
    }
    Word head = words.get(noun.copula == Word.NONE ? noun.head : noun.copula);
    if (noun.label.equals("appos") && head.isArgument()) {
      return head;
    }
    return head.isBe() && head.has(Role.SUBJECT) && !noun.label.startsWith("nsubj")
        ? words.get(head.arcs(Role.SUBJECT).get(0).dependent())
        : noun;
  }

  private static boolean isWhere(Word word) {
    return word.lemma.equals("where");
  }

  /** In "a town in Spain, where", the place is the name that stands last. */
  private Word nameBefore(Word clause, Word noun) {
    for (Word word : words.subList(Math.min(noun.index, clause.index), clause.index)) {
      if (isWhere(word)) {
        break;
      }
      noun = word.isName() ? word : noun;
    }
    return noun;
  }

  /**
   * "Spain, where Y is the leader and Z lives" says that Y is the leader of Spain, and Z lives in
   * it.
   */
  private void locate(Word clause, Word place) {
    Word verb = words.get(clause.predicate());
    Optional<Word> role =
        verb.arcs.stream()
            .filter(
                arc -> verb.isBe() && (arc.role() == Role.SUBJECT || arc.role() == Role.COMPLEMENT))
            .map(arc -> words.get(arc.dependent()))
            .map(
                noun ->
                    noun.isPartitive()
                        ? words.get(noun.arcs(Role.OBLIQUE).get(0).dependent())
                        : noun)
            .filter(noun -> noun.isCommonNoun() && !noun.has(Role.OBLIQUE))
            .min(Comparator.comparing(Word::isArgument));
    Word from = role.orElse(verb);
    if (role.isPresent() || !verb.isBe() || !verb.has(Role.COMPLEMENT)) {
      from.arcs.add(new Arc(from.index, place.index, Role.OBLIQUE, role.isPresent() ? "of" : "in"));
    }
    for (Word next : words) {
      if (next.head == clause.index
          && next.label.equals("conj")
          && words.get(next.predicate()).has(Role.SUBJECT)) {
        locate(next, place);
      }
    }
  }

  private boolean replacePronouns(Word head, int antecedent) {
    boolean found = false;
    for (int i = 0; i < head.arcs.size(); i++) {
      Arc arc = head.arcs.get(i);
      Word pronoun = words.get(arc.dependent());
      if (pronoun.isRelativePronoun() && pronoun.phrase == null) {
        found = true;
        if (arc.role() != Role.ADVERB) {
          head.arcs.set(i, arc.to(antecedent));
        }
      }
    }
    return found;
  }
}
