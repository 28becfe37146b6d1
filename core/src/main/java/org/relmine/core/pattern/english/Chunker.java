package org.relmine.core.pattern.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.Span;

/** Cuts a sentence into noun groups, verb groups and what joins them, by its tags alone. */
final class Chunker {
  /** What a chunk is to its clause. */
  enum Part {
    NOUN,
    ADJECTIVE,
    VERB,
    PARTICIPLE,
    INFINITIVE,
    PREPOSITION,
    /** "Which", "who" or "that". */
    RELATIVE,
    WHERE,
    AND,
    COMMA,
    /** Whatever else ends a clause. */
    BREAK
  }

  /** Tokens that hang from one of them. It is specific if that is a name or a kind. */
  record Chunk(Part type, int start, int head, boolean specific) {}

  private static final Set<String> PREPOSITIONS = Set.of("by", "from", "in", "of", "with");
  private static final Set<String> AUXILIARIES = Set.of("be", "have", "do");

  private final Sentence tree;
  private final @Nullable Span[] phraseAt;
  private final List<Chunk> chunks = new ArrayList<>();

  private Chunker(Sentence tree, List<Span> phrases) {
    this.tree = tree;
    phraseAt = new Span[tree.size()];
    phrases.forEach(phrase -> phraseAt[phrase.start()] = phrase);
  }

  /** Writes the arcs within each chunk into the tree, which has none yet. */
  static List<Chunk> chunk(Sentence tree, List<Span> phrases) {
    Chunker chunker = new Chunker(tree, phrases);
    for (int token = 0; token < tree.size(); ) {
      token = chunker.read(token);
    }
    return chunker.chunks;
  }

  private int read(int token) {
    if (phraseAt[token] != null || isWhose(tree, token)) {
      return nounGroup(token);
    }
    if (tag(token).equals("TO") && tag(token + 1).equals("VB")) {
      return verbGroup(token);
    }
    return switch (tree.partsOfSpeech()[token]) {
      case VERB, AUX -> verbGroup(token);
      case ADP ->
          single(
              Character.isLetter(tree.form(token).charAt(0)) ? Part.PREPOSITION : Part.COMMA,
              token);
      case CCONJ -> single(Part.AND, token);
      case ADV, SCONJ -> {
        if (tree.lemmas()[token].equals("where")) {
          yield single(Part.WHERE, token);
        }
        if (tag(token).equals("IN") && PREPOSITIONS.contains(tree.lemmas()[token])) {
          yield single(Part.PREPOSITION, token);
        }
        yield tag(token).startsWith("RB") && !isNegation(token)
            ? token + 1
            : single(Part.BREAK, token);
      }
      case PUNCT, SYM, PART, INTJ ->
          switch (tree.form(token)) {
            case ",", "(", ")", ":" -> single(Part.COMMA, token);
            case "\"", "“", "”", "'", "-" -> token + 1;
            default -> single(Part.BREAK, token);
          };
      default -> tag(token).startsWith("W") ? single(Part.RELATIVE, token) : nounGroup(token);
    };
  }

  private int single(Part type, int token) {
    boolean repeats = !chunks.isEmpty() && chunks.get(chunks.size() - 1).type() == type;
    if (repeats && type == Part.PREPOSITION) {
      // "Such as" and "out of" are one marker.
      attach(token, chunks.get(chunks.size() - 1).head(), "fixed");
    } else if (!repeats) {
      chunks.add(new Chunk(type, token, token, false));
    }
    return token + 1;
  }

  private int nounGroup(int start) {
    int head = -1;
    @Nullable Span headPhrase = null;
    int token = start;
    while (token < tree.size()) {
      Span phrase = phraseAt[token];
      boolean afterNoun = head >= 0 && head == token - 1;
      if (tag(token).equals("PRP$")
          || isWhose(tree, token)
          || (tag(token).equals("DT")
              && (phrase == null || phrase.sort() == Span.Sort.REFERENCE))) {
        if (token > start) {
          break;
        }
        token++;
      } else if (phrase != null || tag(token).startsWith("NN") || tag(token).equals("PRP")) {
        if (afterNoun
            && headPhrase != null
            && headPhrase.name()
            && phrase != null
            && phrase.specific()) {
          break;
        }
        token = phrase == null ? token + 1 : phrase.end();
        head = token - 1;
        headPhrase = phrase;
      } else if (token == start
          || tag(token).equals("POS")
          || (afterNoun ? isNounAt(token + 1) && tag(token).equals("JJ") : isModifier(token))) {
        token++;
      } else {
        break;
      }
    }
    boolean adjective = head < 0 && tag(token - 1).startsWith("JJ");
    head = head < 0 ? token - 1 : head;
    for (int inner = start; inner < head; inner++) {
      Span phrase = phraseAt[inner];
      for (; phrase != null && inner < phrase.end() - 1; inner++) {
        attach(inner, phrase.end() - 1, "flat");
      }
      if (inner < head) {
        attach(inner, head, labelInNounGroup(inner, phrase));
      }
    }
    chunks.add(
        new Chunk(
            adjective ? Part.ADJECTIVE : Part.NOUN,
            start,
            head,
            headPhrase != null && headPhrase.specific()));
    return token;
  }

  private String labelInNounGroup(int token, @Nullable Span phrase) {
    if (tag(token).equals("PRP$") || tag(token + 1).equals("POS") || isWhose(tree, token)) {
      return "nmod:poss";
    }
    return tag(token).equals("DT") ? "det" : phrase != null ? "compound" : "dep";
  }

  /** Writers also put "which" for it: "Italy, which capital is Rome". */
  static boolean isWhose(Sentence tree, int token) {
    return tree.lemmas()[token].equals("whose")
        || (tree.lemmas()[token].equals("which")
            && token + 2 < tree.size()
            && tree.tags()[token + 1].equals("NN")
            && tree.lemmas()[token + 2].equals("be"));
  }

  private boolean isNounAt(int token) {
    return tag(token).equals("NN") || tag(token).equals("NNS");
  }

  private boolean isModifier(int token) {
    return switch (tag(token)) {
      case "JJ", "JJR", "JJS", "CD", "HYPH", "``", "''" -> true;
      case "VBN", "VBG" -> isNounAt(token + 1);
      default -> false;
    };
  }

  private int verbGroup(int start) {
    int head = start;
    int end = start + 1;
    for (; end < tree.size() && phraseAt[end] == null; end++) {
      boolean helped =
          tag(head).equals("TO")
              || tag(head).equals("MD")
              || AUXILIARIES.contains(tree.lemmas()[head]);
      if (helped && tag(end).startsWith("VB")) {
        head = end;
      } else if (!tag(end).startsWith("RB") && !tag(end).equals("RP")) {
        break;
      }
    }
    for (int token = start; token < end; token++) {
      if (token != head) {
        attach(token, head, labelInVerbGroup(token));
      }
    }
    boolean passive =
        (head > start && tree.lemmas()[start].equals("be"))
            || (end < tree.size() && tree.lemmas()[end].equals("by"));
    if (passive && tag(head).equals("VBD")) {
      tree.tags()[head] = "VBN";
    }
    Part type =
        switch (tag(start)) {
          case "TO" -> Part.INFINITIVE;
          case "VBN", "VBG" -> Part.PARTICIPLE;
          default -> Part.VERB;
        };
    chunks.add(new Chunk(type, start, head, false));
    return end;
  }

  private String labelInVerbGroup(int token) {
    return switch (tag(token)) {
      case "TO" -> "mark";
      case "RP" -> "compound:prt";
      case "RB", "RBR", "RBS" -> "advmod";
      default -> "aux";
    };
  }

  private boolean isNegation(int token) {
    return WordTree.NEGATIONS.contains(tree.lemmas()[token]);
  }

  private String tag(int token) {
    return token < tree.size() ? tree.tags()[token] : "";
  }

  private void attach(int token, int head, String label) {
    tree.heads()[token] = head;
    tree.labels()[token] = label;
  }
}
