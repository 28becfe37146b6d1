package org.relmine.core.parse;

import java.util.List;

/** Raw text to dependency trees for one language. An instance serves one thread. */
public interface Parser {
  /** Splits a paragraph, which holds no line break, into trimmed, non-empty sentences. */
  List<String> split(String paragraph);

  /** Tokenises, tags, lemmatises and parses one sentence. */
  Sentence parse(String sentence);

  /** Tags, lemmatises and parses the given tokens: non-empty spans of the text, in order. */
  Sentence parse(String text, int[] starts, int[] ends);

  WordTraits traits(String form);
}
