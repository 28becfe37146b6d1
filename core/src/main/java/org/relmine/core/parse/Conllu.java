package org.relmine.core.parse;

import com.google.common.base.CharMatcher;
import java.io.BufferedReader;
import java.io.IOException;

/** Writes parses as CoNLL-U. {@link ConlluReader} reads the format. */
public final class Conllu {
  static final String BLANK = "_";
  static final String NO_SPACE = "SpaceAfter=No";

  private static final CharMatcher BREAK = CharMatcher.inRange('\t', '\r');

  private Conllu() {}

  /** Writes a sentence with its text and the closing blank line, or nothing if it has no token. */
  public static void write(Sentence sentence, Appendable out) throws IOException {
    if (sentence.size() == 0) {
      return;
    }
    out.append("# text = ").append(oneLine(sentence.text()).strip()).append('\n');
    for (int token = 0; token < sentence.size(); token++) {
      boolean glued =
          token + 1 < sentence.size() && sentence.ends()[token] == sentence.starts()[token + 1];
      writeWord(sentence, token, glued, out);
    }
    out.append('\n');
  }

  /**
   * Replaces a file's annotation with the parser's. Comments, words, multiword lines and spacing
   * stay. Empty nodes, features, enhanced arcs and other notes on words are annotation, and go.
   */
  public static void reparse(BufferedReader in, Parser parser, Appendable out) throws IOException {
    ConlluReader reader = new ConlluReader(in);
    for (ConlluBlock block = reader.next(); block != null; block = reader.next()) {
      Sentence sentence = block.parseWith(parser);
      for (int token = 0; token < sentence.size(); token++) {
        ConlluBlock.Row row = block.rows().get(token);
        out.append(row.linesBefore());
        writeWord(sentence, token, row.noSpaceAfter(), out);
      }
      out.append(block.linesAfter()).append('\n');
    }
  }

  private static void writeWord(Sentence sentence, int token, boolean glued, Appendable out)
      throws IOException {
    out.append(Integer.toString(token + 1)).append('\t');
    out.append(oneLine(sentence.form(token))).append('\t');
    out.append(oneLine(sentence.lemmas()[token])).append('\t');
    out.append(sentence.partsOfSpeech()[token].name()).append('\t');
    out.append(sentence.tags()[token]).append("\t_\t");
    out.append(Integer.toString(sentence.heads()[token] + 1)).append('\t');
    out.append(sentence.labels()[token]).append("\t_\t");
    out.append(glued ? NO_SPACE : BLANK).append('\n');
  }

  private static String oneLine(String text) {
    return BREAK.replaceFrom(text, ' ');
  }
}
