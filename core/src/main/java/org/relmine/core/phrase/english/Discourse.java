package org.relmine.core.phrase.english;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a document has said so far that a later word can refer to. */
final class Discourse {
  /** A name, and the index of the sentence that gave it. */
  record Referent(String name, int sentence, boolean mayBePerson) {}

  /** A description reaches this many sentences back, or to the document's first. */
  private static final int REACH = 3;

  final ShortNames shortNames = new ShortNames();

  /** Names that have followed "in" or "at", and so are no persons. */
  final Set<String> places = new HashSet<>();

  /** The subject that the text is keeping to, if that is a name. */
  @Nullable Referent subject;

  int sentence = -1;

  private final Map<String, String> pronouns = new HashMap<>();
  private final Map<String, Referent> byNoun = new HashMap<>();

  void describe(String noun, Referent referent) {
    byNoun.put(noun, referent);
  }

  /** What "the album" is: the name that was last said to be an album. */
  @Nullable Referent describedAs(String noun) {
    Referent referent = byNoun.get(noun);
    return referent != null && (referent.sentence == 0 || sentence - referent.sentence <= REACH)
        ? referent
        : null;
  }

  /** A name keeps the first of "he", "she", "it" and "they" that it is called by. */
  boolean mayCall(Referent referent, String pronoun) {
    boolean personal = pronoun.equals("he") || pronoun.equals("she");
    return (referent.mayBePerson || !personal)
        && pronouns.computeIfAbsent(referent.name, name -> pronoun).equals(pronoun);
  }
}
