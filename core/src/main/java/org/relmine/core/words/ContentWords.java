package org.relmine.core.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.phrase.EntityFinder;
import org.relmine.core.phrase.Span;

/** What word vectors are learnt from: a sentence's entities, verbs and adverbs. */
public final class ContentWords {
  private ContentWords() {}

  /** In text order. An entity is one word, and the others are lower-case lemmas. */
  public static List<String> of(Sentence sentence, EntityFinder entities) {
    List<String> words = new ArrayList<>();
    int token = 0;
    for (Span phrase : entities.phrases(sentence)) {
      addLemmas(sentence, token, phrase.start(), words);
      if (entities.id(phrase) != EntityFinder.NO_ENTITY) {
        words.add(phrase.text());
      }
      token = phrase.end();
    }
    addLemmas(sentence, token, sentence.size(), words);
    return words;
  }

  private static void addLemmas(Sentence sentence, int start, int end, List<String> words) {
    for (int token = start; token < end; token++) {
      PartOfSpeech tag = sentence.partsOfSpeech()[token];
      if (tag == PartOfSpeech.VERB || tag == PartOfSpeech.ADV) {
        words.add(sentence.lemmas()[token].toLowerCase(Locale.ROOT));
      }
    }
  }
}
