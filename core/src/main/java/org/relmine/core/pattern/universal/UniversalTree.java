package org.relmine.core.pattern.universal;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.Span;

/** A dependency tree as Universal Dependencies defines it for every language. */
record UniversalTree(Sentence sentence, List<String> relations) {
  private static final Set<String> SAME_SLOT = Set.of("conj", "appos", "flat");

  static UniversalTree of(Sentence sentence) {
    List<String> relations = new ArrayList<>();
    for (String label : sentence.labels()) {
      int colon = label.indexOf(':');
      relations.add(colon < 0 ? label : label.substring(0, colon));
    }
    return new UniversalTree(sentence, relations);
  }

  int head(int token) {
    return sentence.heads()[token];
  }

  /** The label without its subtype. */
  String relation(int token) {
    return relations.get(token);
  }

  boolean is(int token, PartOfSpeech tag) {
    return sentence.partsOfSpeech()[token] == tag;
  }

  List<Integer> children(int token) {
    return IntStream.range(0, sentence.size()).filter(t -> head(t) == token).boxed().toList();
  }

  List<Integer> children(int token, String relation) {
    return children(token).stream().filter(child -> relation(child).equals(relation)).toList();
  }

  boolean isPredicate(int token) {
    return is(token, PartOfSpeech.VERB)
        || is(token, PartOfSpeech.AUX)
        || !children(token, "cop").isEmpty()
        || !children(token, "nsubj").isEmpty();
  }

  /** The token whose arc says what part the phrase plays: in "A and B", that of A. */
  int slot(Span phrase) {
    int token = phrase.start();
    while (head(token) >= phrase.start() && head(token) < phrase.end()) {
      token = head(token);
    }
    while (head(token) != Sentence.ROOT
        && SAME_SLOT.contains(relation(token))
        && !isPredicate(token)) {
      token = head(token);
    }
    return token;
  }

  /** A predicate's own subject, the noun that its clause describes, or its first conjunct's. */
  int subject(int predicate) {
    List<Integer> own = children(predicate, "nsubj");
    int head = head(predicate);
    if (head != Sentence.ROOT && relation(predicate).equals("acl")) {
      // A pronoun that opens the clause is the relative one.
      boolean relative =
          own.isEmpty()
              || (is(own.get(0), PartOfSpeech.PRON)
                  && children(predicate).stream()
                      .noneMatch(c -> c < own.get(0) && !is(c, PartOfSpeech.PUNCT)));
      return relative ? head : own.get(0);
    }
    if (own.isEmpty() && head != Sentence.ROOT && relation(predicate).equals("conj")) {
      return subject(head);
    }
    return own.isEmpty() ? Sentence.ROOT : own.get(0);
  }
}
