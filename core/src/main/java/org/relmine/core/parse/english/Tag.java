package org.relmine.core.parse.english;

import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;

/** A universal tag and a Penn tag, which the tagger chooses together. */
record Tag(PartOfSpeech universal, String penn) {
  static Tag of(Sentence sentence, int token) {
    return new Tag(sentence.partsOfSpeech()[token], sentence.tags()[token]);
  }

  static Tag parse(String name) {
    int slash = name.indexOf('/');
    return new Tag(PartOfSpeech.valueOf(name.substring(0, slash)), name.substring(slash + 1));
  }

  boolean isFinite() {
    return switch (penn) {
      case "VBD", "VBP", "VBZ", "MD" -> true;
      default -> false;
    };
  }

  String name() {
    return universal.name() + "/" + penn;
  }
}
