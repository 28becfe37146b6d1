package org.relmine.core.parse.english;

import com.google.common.base.Preconditions;
import java.util.List;
import org.relmine.core.parse.Parser;
import org.relmine.core.parse.PartOfSpeech;
import org.relmine.core.parse.Sentence;
import org.relmine.core.parse.WordTraits;

/** The English pipeline: split, tokenise, tag, lemmatise, attach, label. */
final class EnglishParser implements Parser {
  private static final int BEAM_WIDTH = 4;

  /** In weight updates. On the dev sets, a longer reach costs speed and gains little. */
  private static final float BEAM_REACH = 100;

  private final EnglishModel model;
  private final Tagger tagger;
  private final BeamSearch search;
  private final Labeller labeller;

  EnglishParser(EnglishModel model) {
    this.model = model;
    tagger = new Tagger(model.tags(), model.tagger());
    search = new BeamSearch(model.moveWeights(), BEAM_WIDTH, BEAM_REACH);
    labeller = new Labeller(model.labels(), model.labeller());
  }

  @Override
  public List<String> split(String paragraph) {
    return SentenceSplitter.split(paragraph);
  }

  @Override
  public Sentence parse(String sentence) {
    Tokeniser.Spans spans = Tokeniser.tokenise(sentence);
    return parse(sentence, spans.starts(), spans.ends());
  }

  @Override
  public Sentence parse(String text, int[] starts, int[] ends) {
    checkSpans(text, starts, ends);
    Tagged tagged = tagger.tag(Tokens.of(text, starts, ends, model.lexicon()::word));
    String[] lemmas = new String[tagged.size];
    PartOfSpeech[] partsOfSpeech = new PartOfSpeech[tagged.size];
    String[] pennTags = new String[tagged.size];
    for (int token = 0; token < tagged.size; token++) {
      Tag tag = model.tags().get(tagged.tag[token]);
      lemmas[token] = model.lemmatiser().lemma(tagged.tokens.word(token), tag, model.lexicon());
      partsOfSpeech[token] = tag.universal();
      pennTags[token] = tag.penn();
    }
    int[] heads = search.heads(tagged);
    return new Sentence(
        text, starts, ends, lemmas, partsOfSpeech, pennTags, heads, labeller.label(tagged, heads));
  }

  /** Reads only the model, so any thread may call it. */
  String lemma(String form, Tag tag) {
    return model.lemmatiser().lemma(model.lexicon().word(form), tag, model.lexicon());
  }

  @Override
  public WordTraits traits(String form) {
    Word word = model.lexicon().word(form);
    return new WordTraits(
        word.cluster(), word.broadCluster(), word.lowerCluster(), word.capitalShare());
  }

  private static void checkSpans(String text, int[] starts, int[] ends) {
    Preconditions.checkArgument(starts.length == ends.length, "a token needs a start and an end");
    for (int token = 0; token < starts.length; token++) {
      int earliest = token == 0 ? 0 : ends[token - 1];
      Preconditions.checkArgument(
          earliest <= starts[token] && starts[token] < ends[token] && ends[token] <= text.length(),
          "token %s is empty, out of order or outside the text",
          token);
    }
  }
}
