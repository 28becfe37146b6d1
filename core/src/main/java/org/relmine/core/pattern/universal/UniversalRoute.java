package org.relmine.core.pattern.universal;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.relmine.avro.Phrasing;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/**
 * The path between X and Y. Its wording is the sentence's own words, with the subject first, so
 * nothing is ever inflected. Its key has the lemmas in path order, so word order does not matter.
 *
 * @param fromX X and its heads, up to the subject
 * @param fromY Y and its heads, up to the predicate
 */
record UniversalRoute(UniversalTree tree, List<Integer> fromX, List<Integer> fromY) {
  private static final Set<String> HELPERS = Set.of("aux", "cop", "expl");

  /** For parsers that write no features. */
  private static final Set<String> NEGATIONS =
      Set.of(
          "not", "never", "nicht", "nie", "kein", "pas", "jamais", "no", "nunca", "non", "não",
          "niet", "inte", "ikke", "не", "不", "没", "沒", "没有", "沒有", "未");

  Phrasing phrasing() {
    SortedSet<Integer> subject = new TreeSet<>();
    SortedSet<Integer> rest = new TreeSet<>();
    List<String> key = new ArrayList<>();
    for (int token : fromX) {
      // The subject's own marks belong to another clause if it is only shared with this one.
      boolean top = token == fromX.get(fromX.size() - 1);
      add(token, top ? List.of() : attached(token), subject, key);
    }
    for (int token : Lists.reverse(fromY)) {
      add(token, attached(token), rest, key);
    }
    List<String> words = new ArrayList<>();
    subject.forEach(token -> words.add(word(token)));
    rest.forEach(token -> words.add(word(token)));
    boolean denied = rest.stream().anyMatch(this::denies);
    return new Phrasing(
        String.join(" ", key),
        String.join(" ", words).replaceAll("(?<=\\p{IsHan}) (?=\\p{IsHan})", ""),
        tree.sentence().heads()[predicate()] == Sentence.ROOT,
        path(),
        denied,
        List.of(cue()));
  }

  private void add(int token, List<Integer> attached, Set<Integer> said, List<String> key) {
    said.add(token);
    said.addAll(attached);
    if (!isArgument(token) && tree.is(token, PartOfSpeech.NOUN)) {
      said.addAll(tree.children(token, "det"));
    }
    attached.stream().map(this::lemma).sorted().forEach(key::add);
    key.add(lemma(token));
  }

  /** The words without which the token would say something else. */
  private List<Integer> attached(int token) {
    boolean inClause = fromY.contains(token) && tree.isPredicate(token);
    List<Integer> words = new ArrayList<>();
    for (int child : tree.children(token)) {
      String relation = tree.relation(child);
      if (isOnPath(child)) {
        continue;
      }
      if (relation.equals("case") || (relation.equals("mark") && isInnerMark(token, child))) {
        words.add(child);
        words.addAll(tree.children(child, "fixed"));
      } else if (denies(child) && !tree.isPredicate(child)) {
        words.add(child);
      } else if (inClause && (HELPERS.contains(relation) || completesVerb(token, child))) {
        words.add(child);
      }
    }
    return words;
  }

  /** "Weil" opens a clause; "zu" is part of a pattern, and so is the 于 that follows a verb. */
  private boolean isInnerMark(int token, int mark) {
    return token != predicate() || mark == token + 1;
  }

  private boolean completesVerb(int token, int child) {
    return tree.is(token, PartOfSpeech.VERB)
        && (tree.relation(child).equals("compound")
            || (tree.relation(child).equals("obj") && !tree.is(child, PartOfSpeech.PRON)));
  }

  private boolean denies(int token) {
    Sentence sentence = tree.sentence();
    return sentence.tags()[token].equals(UniversalGrammar.NEGATION)
        || (!tree.relation(token).equals("case") && NEGATIONS.contains(plainLemma(token)));
  }

  private String word(int token) {
    String form = tree.sentence().form(token);
    boolean keepsCase = token > 0 || tree.is(token, PartOfSpeech.NOUN);
    return variable(token, keepsCase ? form : form.toLowerCase(Locale.ROOT));
  }

  /** A verb can carry its own negation, which its lemma lacks. */
  private String lemma(int token) {
    boolean negated = tree.isPredicate(token) && denies(token);
    return variable(token, (negated ? "¬" : "") + plainLemma(token));
  }

  private String plainLemma(int token) {
    return tree.sentence().lemmas()[token].toLowerCase(Locale.ROOT);
  }

  private String variable(int token, String otherwise) {
    if (isArgument(token)) {
      return token == fromX.get(0) ? "X" : "Y";
    }
    return tree.is(token, PartOfSpeech.PROPN) ? "Z" : otherwise;
  }

  private String path() {
    StringBuilder path = new StringBuilder();
    for (int token : fromX) {
      boolean top = token == fromX.get(fromX.size() - 1);
      path.append(lemma(token)).append(" <" + (top ? "nsubj" : tree.relation(token)) + " ");
    }
    for (int token : Lists.reverse(fromY)) {
      path.append(token == predicate() ? "" : " " + tree.relation(token) + "> ");
      path.append(lemma(token));
    }
    return path.toString();
  }

  /** The predicate's lemma, and the parts that X and Y play for it. */
  private String cue() {
    boolean passive =
        tree.children(predicate()).stream()
            .anyMatch(child -> tree.sentence().labels()[child].endsWith(":pass"));
    List<Integer> between = fromY.subList(0, fromY.size() - 1);
    String yPart = between.stream().map(this::part).collect(Collectors.joining("+"));
    String xPart =
        fromX.stream()
            .skip(1)
            .map(token -> "+" + lemma(token))
            .collect(Collectors.joining("", passive ? "obj" : "agent", ""));
    String word =
        attached(predicate()).stream()
            .filter(child -> completesVerb(predicate(), child))
            .map(child -> "+" + lemma(child))
            .collect(Collectors.joining("", lemma(predicate()), ""));
    return String.join(
        " ", word.replace(' ', '_'), xPart.replace(' ', '_'), yPart.replace(' ', '_'));
  }

  private String part(int token) {
    if (tree.sentence().labels()[token].endsWith(":agent")) {
      return "agent";
    }
    List<Integer> marks = tree.children(token, "case");
    return (marks.isEmpty() ? tree.relation(token) : lemma(marks.get(0)))
        + (isArgument(token) ? "" : "+" + lemma(token));
  }

  private int predicate() {
    return fromY.get(fromY.size() - 1);
  }

  private boolean isArgument(int token) {
    return token == fromX.get(0) || token == fromY.get(0);
  }

  private boolean isOnPath(int token) {
    return fromX.contains(token) || fromY.contains(token);
  }
}
