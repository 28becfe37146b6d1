package org.relmine.core.pattern.english;

import java.util.Set;

/** Words a verb as the main verb of a clause, in the tense that its sentence gives it. */
final class VerbForms {
  private static final Set<String> PAST = Set.of("was", "were", "had", "did");

  private VerbForms() {}

  /** Free of tense, and the same for a participle and the adjective that is spelt like it. */
  static String key(Word verb) {
    return (isPlain(verb) ? "" : verb.modal + ' ')
        + (verb.negated ? "not " : "")
        + (verb.passive ? "be " + verb.form() : verb.lemma);
  }

  /** "Would" mostly tells what came later: "X would marry Y in 1920". */
  static boolean isPlain(Word verb) {
    return verb.modal.isEmpty() || verb.modal.equals("would");
  }

  static String finite(Word verb, boolean plural) {
    String not = verb.negated ? " not" : "";
    if (!verb.modal.isEmpty()) {
      return verb.modal + not + (verb.passive ? " be " + verb.form() : ' ' + verb.lemma);
    }
    boolean past =
        verb.auxiliary.isEmpty()
            ? verb.passive || verb.tag.equals("VBD")
            : PAST.contains(verb.auxiliary);
    if (verb.passive || verb.isBe()) {
      String be = past ? (plural ? "were" : "was") : (plural ? "are" : "is");
      return be + not + (verb.passive ? ' ' + verb.form() : "");
    }
    if (verb.negated) {
      return (past ? "did" : present("do", plural)) + " not " + verb.lemma;
    }
    return switch (verb.tag) {
      case "VBD" -> verb.form();
      case "VBN" -> present("have", plural) + ' ' + verb.form();
      default -> present(verb.lemma, plural);
    };
  }

  static boolean hasTense(Word verb) {
    return !verb.implied
        && verb.modal.isEmpty()
        && (verb.passive
            ? !verb.auxiliary.isEmpty()
            : verb.tag.equals("VBD") || verb.tag.equals("VBZ") || verb.tag.equals("VBP"));
  }

  private static String present(String lemma, boolean plural) {
    if (plural || lemma.isEmpty()) {
      return lemma;
    }
    if (lemma.equals("have")) {
      return "has";
    }
    int last = lemma.length() - 1;
    if (last > 0 && lemma.endsWith("y") && "aeiou".indexOf(lemma.charAt(last - 1)) < 0) {
      return lemma.substring(0, last) + "ies";
    }
    boolean hissing =
        lemma.endsWith("ch") || lemma.endsWith("sh") || "sxzo".indexOf(lemma.charAt(last)) >= 0;
    return lemma + (hissing ? "es" : "s");
  }
}
