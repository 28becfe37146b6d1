package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.relmine.core.pattern.Phrasings;
import org.relmine.core.phrase.english.ClassNouns;

/**
 * Reduces a route to its main word and the parts that X and Y play for it. "X wrote Y" and "Y is a
 * novel written by X" both come to "write" with an agent and a patient, so they are alike even
 * where they share no entity pair. A cue reads {@code WORD X-PART Y-PART}.
 */
final class Cues {
  private static final String AGENT = "agent";
  private static final String PATIENT = "patient";
  private static final String PLACE = "place";
  private static final String OWNER = "of";
  private static final Set<String> PLACE_MARKERS = Set.of("in", "at", "within", "inside");

  private static final Set<String> VAGUE = Set.of("be", "have", "place");

  /** Words that imply their complement: whoever managed to win, won. */
  private static final Set<String> IMPLYING =
      Set.of("able", "begin", "come", "continue", "get", "manage", "proceed", "start", "use");

  /** Nouns that stand for the name they belong to: to defeat X's army is to defeat X. */
  private static final Set<String> STAND_INS =
      Set.of("army", "fleet", "force", "government", "navy", "team", "troop");

  /** Verbs whose object may as well follow "to" or "with": "met with Y", "was married to Y". */
  private static final Set<String> RECIPROCAL =
      Set.of("battle", "consult", "divorce", "fight", "marry", "meet", "wed");

  private final List<Word> words;
  private Word main;
  private String name;
  private String xPart;

  private Cues(List<Word> words, Route route) {
    this.words = words;
    main = words.get(route.top());
    name = nameOf(main);
    xPart = subjectPart(main);
    List<Arc> toX = withoutStandIn(route.toX());
    for (int i = 1; i < toX.size(); i++) {
      xPart += '+' + words.get(toX.get(i).head()).lemma + '+' + part(toX.get(i));
    }
  }

  static List<String> of(List<Word> words, Route route) {
    return new Cues(words, route).follow(route.toY());
  }

  private List<String> follow(List<Arc> branch) {
    List<Arc> arcs = withoutStandIn(branch);
    boolean nounOfBe = false;
    int next = 0;
    for (; next < arcs.size() - 1 && !endsInPlace(arcs, next); next++) {
      Arc arc = arcs.get(next);
      Word word = words.get(arc.dependent());
      nounOfBe =
          (arc.role() == Role.COMPLEMENT && (main.isBe() || main.lemma.equals("become")))
              || (nounOfBe && main.isPartitive());
      if (nounOfBe || (arc.role() == Role.CLAUSE && implies(main))) {
        moveTo(word);
      } else if (arc.role() == Role.MODIFIER && word.isVerb()) {
        moveTo(word);
        xPart = subjectPart(word);
      } else {
        name += '+' + part(arc) + '+' + word.lemma;
      }
    }
    if (arcs.isEmpty()) {
      return List.of(cue(name, ""));
    }
    Arc exit = arcs.get(next);
    if (RECIPROCAL.contains(name)
        && !main.has(Role.OBJECT)
        && !(main.passive && name.equals("meet"))
        && next == arcs.size() - 1
        && (exit.marker().equals("to") || exit.marker().equals("with"))) {
      xPart = xPart.replace(PATIENT, AGENT);
      return List.of(cue(name, PATIENT));
    }
    for (Arc object : words.get(exit.head()).arcsSaidBefore(exit.role())) {
      Word filler = words.get(object.dependent());
      name += filler.isDescriptive() ? '+' + filler.lemma : "";
    }
    Word governor = words.get(exit.head());
    Optional<Word> role =
        governor
            .arcSaidAfter(exit)
            .filter(arc -> arc.marker().equals("as"))
            .map(arc -> words.get(arc.dependent()));
    if (name.equals("have") && role.isPresent() && role.get().isCommonNoun()) {
      // Who has Y as leader has the leader Y.
      xPart = OWNER;
      return List.of(cue(role.get().lemma, AGENT));
    }
    name +=
        governor.arcSaidAfter(exit).map(arc -> completion(words.get(arc.dependent()))).orElse("");
    List<String> cues =
        new ArrayList<>(
            List.of(
                cue(
                    name,
                    nounOfBe && part(exit).equals(PLACE) && isOneOfMany(governor)
                        ? OWNER
                        : part(exit))));
    // A city in Y, a river in Y and a school in Y are all in Y.
    if (nounOfBe && (exit.marker().equals("in") || exit.marker().equals("from"))) {
      cues.add(cue("be", part(exit)));
    }
    return cues;
  }

  /** "A town in Y" is "a town of Y", but "the son in Y" is not "the son of Y". */
  private static boolean isOneOfMany(Word noun) {
    return noun.determiner.startsWith("a") || noun.tag.equals("NNS") || !noun.superlative.isEmpty();
  }

  /** To make Y king, or to make Y Z, is not to make Y. */
  private static String completion(Word word) {
    return '+' + (word.isDescriptive() || word.isVerb() ? word.lemma : "Z");
  }

  private static boolean implies(Word word) {
    return IMPLYING.contains(word.lemma) || (word.lemma.equals("go") && word.particle.equals("on"));
  }

  /** Whoever co-wrote a book wrote it. */
  private static String nameOf(Word word) {
    return word.superlative
        + word.lemma.substring(word.lemma.startsWith("co-") ? "co-".length() : 0)
        + word.particle;
  }

  private void moveTo(Word word) {
    main = word;
    name = nameOf(word);
  }

  /** "In a suburb of Y", "at his Y home" and "in a hospital in Y" all mean "in Y". */
  private boolean endsInPlace(List<Arc> arcs, int from) {
    return from == arcs.size() - 2
        && part(arcs.get(from)).equals(PLACE)
        && Set.of(OWNER, PLACE).contains(part(arcs.get(from + 1)));
  }

  private List<Arc> withoutStandIn(List<Arc> branch) {
    int last = branch.size() - 1;
    boolean standIn =
        last > 0
            && branch.get(last - 1).role() != Role.COMPLEMENT
            && standsIn(words.get(branch.get(last).head()).lemma)
            && part(branch.get(last)).equals(OWNER);
    return standIn ? branch.subList(0, last) : branch;
  }

  private static boolean standsIn(String noun) {
    return STAND_INS.contains(noun) || ClassNouns.contains(noun);
  }

  private static String subjectPart(Word verb) {
    return verb.passive ? PATIENT : AGENT;
  }

  private String part(Arc arc) {
    Word head = words.get(arc.head());
    if (PLACE_MARKERS.contains(arc.marker())) {
      return PLACE;
    }
    if (arc.marker().equals("by")) {
      return head.passive ? AGENT : head.isVerb() ? "by" : OWNER;
    }
    return switch (arc.role()) {
      case POSSESSOR, COMPOUND -> OWNER;
      case OBJECT -> head.passive ? Role.COMPLEMENT.name() : PATIENT;
      default -> arc.marker().isEmpty() ? arc.role().name() : arc.marker();
    };
  }

  private String cue(String word, String yPart) {
    return String.join(
        " ",
        (VAGUE.contains(word) ? Phrasings.VAGUE : "") + word.replace(' ', '_'),
        xPart.replace(' ', '_'),
        yPart.replace(' ', '_'));
  }
}
