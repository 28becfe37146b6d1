package org.relmine.core.text;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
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
  private static final int PIECE_SENTENCES = 2000;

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
    return ImmutableList.copyOf(kept(document, dropped));
  }

  /** The same, parsed a piece at a time, so that a book need not be held whole. */
  public Iterable<List<Sentence>> pieces(Document document, Consumer<ParseCount> dropped)
      throws IOException {
    return Iterables.partition(kept(document, dropped), PIECE_SENTENCES);
  }

  private Iterable<Sentence> kept(Document document, Consumer<ParseCount> dropped)
      throws IOException {
    if (document.getParse() != null) {
      return Iterables.filter(
          StoredParses.unpack(document.getParse()),
          given -> keeps(given.text(), isForeign(given.text()), dropped));
    }
    List<String> texts = new ArrayList<>();
    for (String paragraph :
        Paragraphs.of(webFilter ? Markup.strip(document.getText()) : document.getText())) {
      boolean foreign = isForeign(paragraph);
      parser().split(paragraph).stream()
          .filter(sentence -> keeps(sentence, foreign, dropped))
          .forEach(texts::add);
    }
    return Iterables.transform(texts, text -> parser().parse(text));
  }

  private boolean keeps(String sentence, boolean foreign, Consumer<ParseCount> dropped) {
    Optional<ParseCount> objection = objection(sentence, foreign);
    objection.ifPresent(dropped);
    return objection.isEmpty();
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
