package org.relmine.core.parse.japanese;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;

/** What the attacher knows of a bunsetsu, as hashes. */
final class Chunk {
  /** Of the last content word. */
  final int word;

  final int part;
  final int subpart;
  final int category;
  final int lastLetter;
  final int script;

  /** The last function word, or the form of the content word if it stands alone. */
  final int ending;

  /** All the function words. */
  final int tail;

  /** The ending's part of speech and form. */
  final int endingClass;

  /** Whether it is a noun, a verb, a noun with a copula, and so on. */
  final int role;

  /** The ending, or the part of speech if there is none, with the comma in the lowest bit. */
  final int outline;

  final int firstWord;
  final int firstSubpart;
  final boolean comma;
  final boolean topic;
  final boolean passive;

  /** Brackets opened less brackets closed. */
  final int opened;

  /** The comma and the brackets. */
  final int marks;

  final int size;

  private Chunk(List<Token> tokens) {
    int last = tokens.size() - 1;
    while (last > 0 && tokens.get(last).kind().isPunctuation()) {
      last--;
    }
    int content = last;
    while (content > 0 && followsContent(tokens.get(content))) {
      content--;
    }
    Token head = tokens.get(content);
    boolean light = content > 0 && head.entry().lemma().equals("する");
    word = light ? tokens.get(content - 1).word() + 1 : head.word();
    part = head.entry().part();
    subpart = head.entry().subpart();
    category = head.entry().category();
    lastLetter = head.last();
    script = CharacterKind.of(head.last()).ordinal();
    Entry end = tokens.get(last).entry();
    ending = end.form() == 0 ? last > content ? end.word() + end.subpart() : 0 : end.form();
    endingClass = end.form() == 0 ? end.subpart() : end.form();
    int functionWords = 0;
    boolean voiced = false;
    int kind = head.kind().isNominal() ? 0 : head.kind().ordinal();
    for (int i = content; i <= last; i++) {
      Entry entry = tokens.get(i).entry();
      // Politeness does not change what a bunsetsu can depend on.
      if (i > content && !entry.lemma().equals("ます")) {
        functionWords = 31 * functionWords + entry.word();
      }
      voiced |= entry.lemma().equals("れる") || entry.lemma().equals("られる");
      kind = kind == 0 && entry.kind() == WordClass.COPULA ? -1 : kind;
    }
    tail = 31 * functionWords + end.form();
    role = kind;
    passive = voiced;
    topic = end.lemma().equals("は");
    int first = 0;
    while (first < content && tokens.get(first).kind().isPunctuation()) {
      first++;
    }
    firstWord = tokens.get(first).word();
    firstSubpart = tokens.get(first).entry().subpart();
    int opening = 0;
    int closing = 0;
    for (Token token : tokens) {
      opening += token.kind() == WordClass.OPENING ? 1 : 0;
      closing += token.kind() == WordClass.CLOSING ? 1 : 0;
    }
    WordClass mark = tokens.get(tokens.size() - 1).kind();
    comma = mark == WordClass.COMMA;
    outline = 2 * (ending == 0 ? subpart : ending + (role == 0 ? 0 : 1)) + (comma ? 1 : 0);
    opened = opening - closing;
    marks =
        (comma ? 1 : mark == WordClass.SYMBOL ? 2 : 0)
            + 4 * Math.min(opening, 1)
            + 8 * Math.min(closing, 1);
    size = Math.min(content - first, 3);
  }

  static Chunk[] all(List<Token> tokens, IntList boundaries) {
    Chunk[] chunks = new Chunk[boundaries.size() - 1];
    Arrays.setAll(
        chunks, i -> new Chunk(tokens.subList(boundaries.getInt(i), boundaries.getInt(i + 1))));
    return chunks;
  }

  private static boolean followsContent(Token token) {
    return token.kind().isFunctional()
        || token.kind().isPunctuation()
        || token.entry().lemma().equals("の");
  }

  boolean isPredicate() {
    return role == -1 || role == WordClass.VERB.ordinal() || role == WordClass.ADJECTIVE.ordinal();
  }
}
