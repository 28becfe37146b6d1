package org.relmine.core.pattern.english;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.relmine.core.parse.Sentence;
import org.relmine.core.pattern.english.Chunker.Chunk;
import org.relmine.core.pattern.english.Chunker.Part;
import org.relmine.core.phrase.Span;

/**
 * A second opinion on a sentence's tree, from word order alone: each chunk hangs from the nearest
 * that can take it. It errs in other places than the parser, so what both find is nearly always
 * right, and it still finds something where the parser has lost its way. The result is a forest.
 */
final class WordOrderTree {
  private static final int NONE = Sentence.ROOT;
  private static final Chunk NOTHING = new Chunk(Part.BREAK, NONE, NONE, false);

  private final Sentence tree;
  private final List<Chunk> chunks;

  /** Subjects and "where" that wait for their verb, the innermost first. */
  private final Deque<Chunk> waiting = new ArrayDeque<>();

  private final Map<Chunk, Integer> antecedents = new HashMap<>();
  private final List<Integer> openingParticiples = new ArrayList<>();
  private int mainVerb = NONE;
  private int finiteVerb = NONE;
  private int verb = NONE;
  private Chunk noun = NOTHING;
  private int firstOfList = NONE;

  private WordOrderTree(Sentence tree, List<Span> phrases) {
    this.tree = tree;
    chunks = Chunker.chunk(tree, phrases);
  }

  static Sentence of(Sentence parsed, List<Span> phrases) {
    int[] heads = new int[parsed.size()];
    String[] labels = new String[parsed.size()];
    Arrays.fill(heads, NONE);
    Arrays.fill(labels, "dep");
    WordOrderTree builder =
        new WordOrderTree(
            new Sentence(
                parsed.text(),
                parsed.starts(),
                parsed.ends(),
                parsed.lemmas(),
                parsed.partsOfSpeech(),
                parsed.tags().clone(),
                heads,
                labels),
            phrases);
    for (int i = 0; i < builder.chunks.size(); i++) {
      builder.read(i);
    }
    return builder.tree;
  }

  private void read(int i) {
    Chunk chunk = chunks.get(i);
    switch (chunk.type()) {
      case NOUN, ADJECTIVE -> noun(i);
      case VERB -> finiteVerb(i);
      case PARTICIPLE -> participle(i);
      case INFINITIVE -> {
        if (isVerb(at(i - 1))) {
          attach(chunk.head(), verb, "xcomp");
        }
        verb = chunk.head();
      }
      case RELATIVE, WHERE -> {
        if (tree.heads()[chunk.head()] == NONE) {
          openRelative(i);
        }
      }
      case BREAK -> {
        waiting.clear();
        verb = NONE;
        finiteVerb = NONE;
        noun = NOTHING;
      }
      default -> {}
    }
  }

  private void openRelative(int i) {
    if (!noun.equals(NOTHING) && at(i - 1).type() != Part.PREPOSITION) {
      antecedents.put(chunks.get(i), noun.head());
    }
    waiting.push(chunks.get(i));
  }

  private void noun(int i) {
    Chunk chunk = chunks.get(i);
    Chunk before = at(i - 1);
    int head = chunk.head();
    boolean listed = before.type() == Part.AND || before.type() == Part.COMMA;
    if (Chunker.isWhose(tree, chunk.start())) {
      openRelative(i);
    } else if (before.type() == Part.COMMA
        && at(i + 1).type() == Part.PREPOSITION
        && at(i + 2).type() == Part.RELATIVE) {
      // "Italy, the capital of which is Rome"
      openRelative(i);
      attach(at(i + 1).head(), at(i + 2).head(), "case");
      attach(at(i + 2).head(), head, "nmod");
    } else if (before.type() == Part.PREPOSITION) {
      prepositional(i);
    } else if (isVerb(before)) {
      attach(head, verb, "obj");
    } else if (listed && follows(i) && !startsClause(i)) {
      boolean conjunct = before.type() == Part.AND || (chunk.specific() && endsInAnd(i));
      attach(head, conjunct ? firstOfList : noun.head(), conjunct ? "conj" : "appos");
      noun = chunk;
      return;
    } else if (before.type() != Part.NOUN) {
      waiting.push(chunk);
    }
    noun = chunk;
    firstOfList = head;
  }

  /** Whether only commas and "and" part the chunk from the last noun. */
  private boolean follows(int i) {
    return !noun.equals(NOTHING)
        && (at(i - 2).equals(noun) || (at(i - 2).type() == Part.COMMA && at(i - 3).equals(noun)));
  }

  private boolean endsInAnd(int i) {
    int next = i + 1;
    while (at(next).type() == Part.COMMA && at(next + 1).specific()) {
      next += 2;
    }
    next += at(next).type() == Part.COMMA ? 1 : 0;
    return at(next).type() == Part.AND && at(next + 1).specific() && !startsClause(next + 1);
  }

  /** A noun before a verb is its subject, unless an earlier one is still waiting for it. */
  private boolean startsClause(int i) {
    int next = i + 1;
    while (at(next).type() == Part.PREPOSITION && at(next + 1).type() == Part.NOUN) {
      next += 2;
    }
    if (at(next).type() == Part.AND
        && at(next + 1).specific()
        && at(i).specific()
        && isPlural(at(next + 2))) {
      next += 2;
    }
    boolean subjectWaits = !waiting.isEmpty() && waiting.peek().type() == Part.NOUN;
    return !subjectWaits
        && (at(next).type() == Part.VERB || (mainVerb == NONE && !at(i - 2).specific()));
  }

  private boolean isPlural(Chunk chunk) {
    return chunk.type() == Part.VERB
        && Set.of("are", "were", "have").contains(tree.form(chunk.start()));
  }

  private void prepositional(int i) {
    int head = chunks.get(i).head();
    int preposition = at(i - 1).head();
    String marker = tree.lemmas()[preposition];
    Chunk before = at(i - 2);
    attach(preposition, head, "case");
    boolean afterNoun =
        before.equals(noun) || (before.type() == Part.COMMA && at(i - 3).equals(noun));
    boolean takesIt =
        marker.equals("of")
            || verb == NONE
            || (!waiting.isEmpty() && waiting.peek().head() > verb)
            || (noun.specific()
                ? marker.equals("in") && !tree.labels()[noun.head()].equals("obj")
                : !marker.equals("as") && tree.lemmas()[verb].equals("be"));
    if (!noun.equals(NOTHING) && afterNoun && takesIt) {
      attach(head, noun.head(), "nmod");
    } else if (verb != NONE) {
      attach(head, verb, "obl");
    }
  }

  private void finiteVerb(int i) {
    int head = chunks.get(i).head();
    boolean shared = at(i - 1).type() == Part.AND || waiting.isEmpty();
    if (waiting.isEmpty() && at(i - 1).type() == Part.NOUN) {
      // No subject is free for it, so it is a participle that was taken for a past tense.
      if (tree.tags()[head].equals("VBD")
          && at(i + 1).type() == Part.PREPOSITION
          && !tree.lemmas()[head].equals("be")) {
        tree.tags()[head] = "VBN";
        attach(head, noun.head(), "acl");
      }
    } else if (shared) {
      boolean resumes = at(i - 1).type() == Part.COMMA || at(i - 2).type() == Part.COMMA;
      attach(head, resumes && mainVerb != NONE ? mainVerb : finiteVerb, "conj");
    } else {
      Chunk opener = waiting.pop();
      attach(opener.head(), head, opener.type() == Part.WHERE ? "advmod" : "nsubj");
      if (opener.type() == Part.NOUN && !waiting.isEmpty() && waiting.peek().type() != Part.NOUN) {
        opener = waiting.pop();
        attach(opener.head(), head, opener.type() == Part.WHERE ? "advmod" : "obj");
      }
      Integer antecedent = antecedents.get(opener);
      if (antecedent != null) {
        attach(head, antecedent, "acl:relcl");
      } else if (mainVerb == NONE) {
        mainVerb = head;
        openingParticiples.forEach(participle -> attach(participle, head, "advcl"));
      } else {
        attach(head, finiteVerb, "conj");
      }
    }
    verb = head;
    finiteVerb = head;
  }

  private void participle(int i) {
    int head = chunks.get(i).head();
    Part before = at(i - 1).type();
    if (before == Part.AND && verb != NONE) {
      attach(head, verb, "conj");
    } else if (!noun.equals(NOTHING)
        && (before == Part.NOUN || before == Part.COMMA)
        && !(mainVerb == NONE && waiting.isEmpty())) {
      boolean ofSubject =
          before == Part.COMMA && mainVerb != NONE && tree.tags()[head].equals("VBG");
      attach(head, ofSubject ? mainVerb : noun.head(), ofSubject ? "advcl" : "acl");
    } else if (mainVerb == NONE) {
      openingParticiples.add(head);
    }
    verb = head;
  }

  private static boolean isVerb(Chunk chunk) {
    return chunk.type() == Part.VERB
        || chunk.type() == Part.PARTICIPLE
        || chunk.type() == Part.INFINITIVE;
  }

  private Chunk at(int i) {
    return i >= 0 && i < chunks.size() ? chunks.get(i) : NOTHING;
  }

  /** Leaves out an arc that would close a cycle. */
  private void attach(int token, int head, String label) {
    int above = head;
    while (above != NONE && above != token) {
      above = tree.heads()[above];
    }
    if (head != NONE && above == NONE) {
      tree.heads()[token] = head;
      tree.labels()[token] = label;
    }
  }
}
