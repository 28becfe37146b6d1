package org.relmine.core.parse;

import org.relmine.core.parse.english.ShippedEnglish;

/** The languages that have a built-in parser. */
public enum Language {
  EN {
    @Override
    public Parser newParser() {
      return ShippedEnglish.newParser();
    }

    @Override
    public String modelDigest() {
      return ShippedEnglish.modelDigest();
    }
  };

  /** A parser for one thread. The first call loads the model, which all parsers then share. */
  public abstract Parser newParser();

  /** Identifies the shipped model without loading its weights. */
  public abstract String modelDigest();
}
