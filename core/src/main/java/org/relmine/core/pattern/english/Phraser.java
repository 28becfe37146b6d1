package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Phrasing;

/** Puts a route into words: "X wrote Y". Z stands for a third party: "X defeated Z at Y". */
final class Phraser {
  private static final Set<String> KEPT_DETERMINERS = Set.of("the", "his", "her", "its", "their");

  private static final Pattern VOWEL_SOUND =
      Pattern.compile("(?!uni|us[eu]|eu|one)[aeiou]|heir|hon");

  private final List<Word> words;
  private final Route route;
  private final StringBuilder key = new StringBuilder();
  private final StringBuilder wording = new StringBuilder();
  private boolean articlePending;
  private boolean unasserted;

  private Phraser(List<Word> words, Route route) {
    this.words = words;
    this.route = route;
  }

  static Phrasing phrase(List<Word> words, Route route) {
    Phraser phraser = new Phraser(words, route);
    Word top = words.get(route.top());
    List<List<Arc>> branches = new ArrayList<>(List.of(route.toX(), route.toY()));
    branches.removeIf(List::isEmpty);
    phraser.sayPhrase(top, null, branches);
    return new Phrasing(
        phraser.key.toString(),
        phraser.wording.toString(),
        VerbForms.hasTense(top),
        phraser.path(),
        phraser.unasserted,
        phraser.unasserted ? List.of() : Cues.of(words, route));
  }

  /** Says a word amid the branches of the route that hang from it. */
  private void sayPhrase(Word word, @Nullable Arc incoming, List<List<Arc>> branches) {
    boolean argument = word.index == route.x() || word.index == route.y();
    Role firstRole = branches.isEmpty() ? Role.OTHER : branches.get(0).get(0).role();
    if (!argument && !word.isVerb() && firstRole != Role.POSSESSOR) {
      sayDeterminer(word, incoming);
    }
    for (List<Arc> branch : branches) {
      if (branch.get(0).role().precedesHead()) {
        sayBranch(branch);
      }
    }
    if (argument) {
      unasserted |= word.negated;
      say(word.negated ? "no" : "");
      say(word.index == route.x() ? "X" : "Y");
    } else if (word.isVerb()) {
      sayVerb(word, incoming, firstRole == Role.SUBJECT);
      sayOffRouteObject(word, branches);
    } else {
      sayNominal(word, incoming);
    }
    for (List<Arc> branch : branches) {
      if (!branch.get(0).role().precedesHead()) {
        sayBranch(branch);
        if (branch.get(branch.size() - 1).dependent() == route.y()) {
          word.arcSaidAfter(branch.get(0)).ifPresent(this::sayOffRoute);
        }
      }
    }
  }

  private void sayBranch(List<Arc> branch) {
    Arc arc = branch.get(0);
    say(arc.marker());
    List<Arc> rest = branch.subList(1, branch.size());
    sayPhrase(words.get(arc.dependent()), arc, rest.isEmpty() ? List.of() : List.of(rest));
    if (arc.role() == Role.POSSESSOR) {
      key.append("'s");
      wording.append("'s");
    }
  }

  private void sayVerb(Word verb, @Nullable Arc incoming, boolean subjectSaid) {
    // "X can be found in Y" holds; "X may be in Y" need not.
    unasserted |= verb.negated || !(VerbForms.isPlain(verb) || verb.modal.equals("can"));
    if (incoming == null || incoming.role() == Role.OTHER) {
      say(incoming == null && !subjectSaid ? "Z" : "");
      boolean plural =
          incoming == null
              && route.toX().size() > 1
              && words.get(route.toX().get(0).dependent()).tag.equals("NNS");
      say(VerbForms.key(verb), VerbForms.finite(verb, plural));
    } else {
      say(verb.negated ? "not" : "");
      say(verb.passive && incoming.marker().endsWith("to") ? "be" : "");
      say(verb.form());
    }
    say(verb.particle);
  }

  /** Without its object, "X took part in Y" would read "X took in Y". */
  private void sayOffRouteObject(Word verb, List<List<Arc>> branches) {
    for (Arc arc : verb.arcsSaidBefore(branches.get(branches.size() - 1).get(0).role())) {
      if (arc.role() != branches.get(0).get(0).role()) {
        sayOffRoute(arc);
      }
    }
  }

  private void sayOffRoute(Arc arc) {
    Word word = words.get(arc.dependent());
    if (arc.role() == Role.CLAUSE) {
      say(arc.marker());
      sayVerb(word, arc, true);
      say(word.arcsSaidBefore(Role.ADVERB).isEmpty() ? "" : "Z");
      return;
    }
    say(arc.marker());
    if (word.isDescriptive()) {
      sayDeterminer(word, arc);
      sayNominal(word, arc);
    } else {
      say("Z");
    }
  }

  private void sayDeterminer(Word word, @Nullable Arc incoming) {
    unasserted |= word.negated;
    if (word.negated) {
      say(word.isCommonNoun() ? "no" : "not");
    } else if (KEPT_DETERMINERS.contains(word.determiner)) {
      say("", word.determiner);
    } else if (word.isCommonNoun()) {
      articlePending = !word.determiner.isEmpty() || isPredicate(word, incoming);
    }
  }

  private void sayNominal(Word word, @Nullable Arc incoming) {
    say(word.superlative);
    if (word.phrase == null || word.isName()) {
      say(word.phrase != null ? word.phrase.text() : word.isPartitive() ? "one" : word.form());
      return;
    }
    String singular = word.isArgument() ? word.lemma : word.phrase.text();
    boolean plural = word.tag.equals("NNS") && !isPredicate(word, incoming);
    articlePending &= !plural;
    say(
        singular,
        plural ? singular.substring(0, singular.lastIndexOf(' ') + 1) + word.form() : singular);
  }

  /** The noun in "A and B are towns in Y" and in "physicist X" is worded as "X is a ...". */
  private boolean isPredicate(Word word, @Nullable Arc incoming) {
    return incoming != null
        && incoming.role() == Role.COMPLEMENT
        && words.get(incoming.head()).isBe()
        && (word.tag.equals("NNS") || words.get(incoming.head()).implied);
  }

  private void say(String text) {
    say(text, text);
  }

  private void say(String inKey, String inWording) {
    if (articlePending && !inWording.isEmpty()) {
      append(wording, VOWEL_SOUND.matcher(inWording).lookingAt() ? "an" : "a");
      articlePending = false;
    }
    append(key, inKey);
    append(wording, inWording);
  }

  private static void append(StringBuilder text, String word) {
    if (!word.isEmpty()) {
      text.append(text.isEmpty() || word.equals(",") ? "" : " ").append(word);
    }
  }

  /** As in {@code X <subject write object> Y}; arrows point from head to dependent. */
  private String path() {
    StringBuilder path = new StringBuilder("X");
    for (int i = route.toX().size() - 1; i >= 0; i--) {
      Arc arc = route.toX().get(i);
      path.append(" <").append(label(arc)).append(' ').append(node(arc.head()));
    }
    for (Arc arc : route.toY()) {
      path.append(' ').append(label(arc)).append("> ").append(node(arc.dependent()));
    }
    return path.toString();
  }

  private String node(int index) {
    return index == route.y() ? "Y" : words.get(index).lemma;
  }

  private String label(Arc arc) {
    if (!arc.marker().isEmpty()) {
      return arc.marker().replace(' ', '_');
    }
    boolean passive = arc.role() == Role.SUBJECT && words.get(arc.head()).passive;
    return passive ? "passive-subject" : arc.role().name().toLowerCase(Locale.ROOT);
  }
}
