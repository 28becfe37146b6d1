package org.relmine.core.text;

import static org.relmine.core.settings.ParseSettings.LANGUAGE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.Setting;

/** Splits a document into sentences, filters them and parses the rest. Serves one thread. */
public final class DocumentParser {
  private final Parser parser;
  private final SentenceFilter filter;

  public DocumentParser(Setting.Source settings) {
    parser = LANGUAGE.from(settings).newParser();
    filter = SentenceFilter.of(settings);
  }

  /** The kept sentences in order. The listener hears the reason for each one that is dropped. */
  public List<Sentence> parse(String text, Consumer<ParseCount> dropped) {
    List<Sentence> sentences = new ArrayList<>();
    for (String paragraph : Paragraphs.of(text)) {
      for (String sentence : parser.split(paragraph)) {
        Optional<ParseCount> objection = filter.objection(sentence);
        objection.ifPresentOrElse(dropped, () -> sentences.add(parser.parse(sentence)));
      }
    }
    return sentences;
  }
}
