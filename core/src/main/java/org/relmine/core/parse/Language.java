package org.relmine.core.parse;

import org.relmine.core.InputException;
import org.relmine.core.parse.english.EnglishModels;
import org.relmine.core.parse.japanese.JapaneseModels;

/** The languages that have a built-in parser, and one value for all the rest. */
public enum Language {
  EN,
  JA,
  /** Comes as CoNLL-U from another parser. */
  OTHER;

  private static final ParserModels ENGLISH = new EnglishModels();
  private static final ParserModels JAPANESE = new JapaneseModels();

  public ParserModels models() {
    return switch (this) {
      case EN -> ENGLISH;
      case JA -> JAPANESE;
      case OTHER -> throw new InputException("the language 'other' has no parser", "use en or ja");
    };
  }

  /** A parser for one thread. The first call loads the model, which all parsers then share. */
  public Parser newParser() {
    return models().newShippedParser();
  }

  /** Identifies the shipped model without loading its weights. */
  public String modelDigest() {
    return this == OTHER ? "" : models().shippedDigest();
  }
}
