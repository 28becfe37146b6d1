package org.relmine.core.pattern.english;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns dependency labels into arcs between content words. A preposition becomes part of its arc,
 * and a copula becomes the head of its clause, so that it lies on the paths through it.
 */
final class TreeArcs {
  private static final Set<String> CLAUSE_MARKERS =
      Set.of(
          "to",
          "that",
          "if",
          "whether",
          "unless",
          "because",
          "although",
          "though",
          "while",
          "whereas",
          "since",
          "so",
          "when");

  private static final Pattern NOUN_LABEL = Pattern.compile("nsubj|i?obj|obl|nmod");

  private TreeArcs() {}

  /** With {@code keepAll}, the arcs that have no role in a clause are kept too, as OTHER. */
  static void add(List<Word> words, boolean keepAll) {
    for (Word word : words) {
      if (word.copula != Word.NONE) {
        String preposition = preposition(word);
        Role role = preposition.isEmpty() ? Role.COMPLEMENT : Role.OBLIQUE;
        words.get(word.copula).arcs.add(new Arc(word.copula, word.index, role, preposition));
      }
      if (word.head == Word.NONE || word.index == words.get(word.head).copula) {
        continue;
      }
      Word head = words.get(word.head);
      Role role = role(word, head);
      if (role == null && !keepAll) {
        continue;
      }
      // "Was king in Y" says something of the noun; "was Z in Y" and "was at home in Y" do not.
      boolean ofClause =
          role == Role.SUBJECT
              || (word.label.startsWith("obl") && (head.isName() || !preposition(head).isEmpty()));
      Word from = words.get(ofClause ? head.predicate() : head.index);
      if (role == null) {
        from.arcs.add(new Arc(from.index, word.predicate(), Role.OTHER, joint(word)));
      } else {
        role = role == Role.OBJECT && from.isBe() ? Role.COMPLEMENT : role;
        from.arcs.add(new Arc(from.index, word.predicate(), role, marker(word, role)));
      }
    }
  }

  /** The marker of a copula's complement, without what introduces the clause: "that X is in Y". */
  private static String preposition(Word complement) {
    String last = complement.marker.substring(complement.marker.lastIndexOf(' ') + 1);
    return CLAUSE_MARKERS.contains(last) ? "" : last;
  }

  private static @Nullable Role role(Word word, Word head) {
    boolean clause = word.isVerb() || word.copula != Word.NONE;
    // Labelled as a noun, a clause is a wrong parse. "According to" names a source, not a party.
    if ((word.copula != Word.NONE && NOUN_LABEL.matcher(word.label).lookingAt())
        || word.marker.equals("according to")) {
      return null;
    }
    return switch (word.label) {
      case "nsubj", "nsubj:pass" -> Role.SUBJECT;
      case "obj" -> Role.OBJECT;
      case "iobj" -> Role.INDIRECT;
      case "nmod:poss" -> Role.POSSESSOR;
      // In "the capital is Y", the article refers to the owner.
      case "det" -> word.isName() ? Role.OBLIQUE : null;
      case "compound", "amod" -> {
        if (word.isName() && head.isCommonNoun()) {
          yield Role.COMPOUND;
        }
        yield word.index > head.index && !word.isName() ? Role.MODIFIER : null;
      }
      case "xcomp" -> clause ? Role.CLAUSE : nominal(word, Role.COMPLEMENT);
      // A title such as "Gone with the Wind" is often parsed as the clause that it looks like.
      case "ccomp" -> word.isName() && !clause ? Role.OBJECT : null;
      case "acl" -> word.isName() ? null : Role.MODIFIER;
      case "advmod" -> word.isName() ? null : Role.ADVERB;
      default -> {
        if (!word.label.startsWith("obl") && !word.label.startsWith("nmod")) {
          yield null;
        }
        yield nominal(word, word.isName() || !word.label.startsWith("obl") ? null : Role.ADVERB);
      }
    };
  }

  private static @Nullable Role nominal(Word word, @Nullable Role withoutPreposition) {
    return word.marker.isEmpty() ? withoutPreposition : Role.OBLIQUE;
  }

  private static String marker(Word word, Role role) {
    if (word.label.equals("det")) {
      return "of";
    }
    return role == Role.OBLIQUE || role == Role.CLAUSE || role == Role.MODIFIER
        ? introducer(word)
        : "";
  }

  /** The marker, without the preposition that is worded after a copula: "seems to be in Y". */
  private static String introducer(Word word) {
    int afterCopula = word.copula == Word.NONE ? 0 : preposition(word).length();
    return word.marker.substring(0, word.marker.length() - afterCopula).strip();
  }

  private static String joint(Word word) {
    return switch (word.label) {
      case "conj" -> "and";
      case "acl:relcl" -> "that";
      case "appos", "parataxis" -> ",";
      default -> introducer(word);
    };
  }
}
