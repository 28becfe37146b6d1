package org.relmine.core.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.relmine.avro.Document;
import org.relmine.core.parse.Language;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.Sentence;
import org.relmine.core.settings.ParseSettings;
import org.relmine.core.settings.Setting;

/**
 * Splits a document into sentences, filters them and parses the rest. Trees that came with it pass
 * the same filters. Serves one thread.
 */
public final class DocumentParser {
  private final Language language;
  private final SentenceFilter filter;
  private final boolean webFilter;
  private @Nullable Parser parser;

  public DocumentParser(Setting.Source settings) {
    language = ParseSettings.LANGUAGE.from(settings);
    filter = SentenceFilter.of(settings);
    webFilter = ParseSettings.WEB_FILTER.from(settings);
  }

  /** The kept sentences in order. The listener hears the reason for each one that is dropped. */
  public List<Sentence> parse(Document document, Consumer<ParseCount> dropped) throws IOException {
    List<Sentence> sentences = new ArrayList<>();
    if (document.getParse() != null) {
      for (Sentence given : StoredParses.unpack(document.getParse())) {
        objection(given.text(), isForeign(given.text()))
            .ifPresentOrElse(dropped, () -> sentences.add(given));
      }
      return sentences;
    }
    String text = document.getText();
    for (String paragraph : Paragraphs.of(webFilter ? Markup.strip(text) : text)) {
      boolean foreign = isForeign(paragraph);
      for (String sentence : parser().split(paragraph)) {
        objection(sentence, foreign)
            .ifPresentOrElse(dropped, () -> sentences.add(parser().parse(sentence)));
      }
    }
    return sentences;
  }

  private boolean isForeign(String paragraph) {
    return webFilter && language == Language.EN && LanguageSigns.isForeignLatin(paragraph);
  }

  private Optional<ParseCount> objection(String sentence, boolean foreign) {
    Optional<ParseCount> objection = filter.objection(sentence);
    if (objection.isPresent() || !webFilter) {
      return objection;
    }
    return foreign ? Optional.of(ParseCount.OTHER_LANGUAGE) : WebNoise.objection(sentence);
  }

  /** Pre-parsed input never loads a model. */
  private Parser parser() {
    if (parser == null) {
      parser = language.newParser();
    }
    return parser;
  }
}
