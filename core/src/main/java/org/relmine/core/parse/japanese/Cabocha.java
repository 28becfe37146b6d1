package org.relmine.core.parse.japanese;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.relmine.core.parse.Sentence;

/** Writes parses in CaboCha's lattice format. {@link CabochaReader} reads the format. */
public final class Cabocha {
  private static final String NONE = "*";

  private Cabocha() {}

  /** Writes a sentence with its EOS, or nothing if it has no token. Arcs have no score. */
  public static void write(Sentence sentence, Appendable out) throws IOException {
    if (sentence.size() == 0) {
      return;
    }
    WordClass[] classes = WordClass.of(sentence);
    int index = 0;
    for (Bunsetsu bunsetsu : Bunsetsu.of(sentence)) {
      int content = bunsetsu.start();
      int last = content;
      for (int token = content; token < bunsetsu.end(); token++) {
        int head = sentence.heads()[token];
        content = head < bunsetsu.start() || head >= bunsetsu.end() ? token : content;
        last = classes[token].isPunctuation() ? last : token;
      }
      out.append("* " + index++ + " " + bunsetsu.head() + bunsetsu.link().letter())
          .append(" " + (content - bunsetsu.start()) + "/" + (last - bunsetsu.start()))
          .append(" 0.000000\n");
      for (int token = bunsetsu.start(); token < bunsetsu.end(); token++) {
        out.append(oneCell(sentence.form(token)) + '\t' + features(sentence, token) + '\n');
      }
    }
    out.append(BunsetsuReader.END).append('\n');
  }

  /** IPADIC's nine fields, since scripts find the lemma in the seventh. There are no readings. */
  private static String features(Sentence sentence, int token) {
    List<String> fields =
        new ArrayList<>(
            Splitter.on('-')
                .limit(CabochaReader.TAG_FIELDS)
                .splitToList(sentence.tags()[token].replace(',', '-')));
    while (fields.size() < CabochaReader.TAG_FIELDS) {
      fields.add(NONE);
    }
    String lemma = sentence.lemmas()[token];
    fields.addAll(List.of(lemma.contains(",") ? NONE : oneCell(lemma), NONE, NONE));
    return String.join(",", fields);
  }

  private static String oneCell(String text) {
    return CharMatcher.anyOf("\t\r\n").replaceFrom(text, ' ');
  }
}
